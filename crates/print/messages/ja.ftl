# Japanese, model-translated from en.ftl, which explains the messages.

language = ja

sudoku = ナンプレ
contents = 目次
puzzles = 問題
answers = 解答
puzzle-number = 第{ $number }問
puzzle-numbers = 第{ $first }～{ $last }問
answer-number = 解答 { $number }
answer-page = 解答は{ $page }ページ
puzzle-page = { $page }ページ
puzzle-count = 全{ $count }問
level-range = { puzzle-count }（{ $low }～{ $high }）
kind-and-level = { $kind }・{ $level }
by-author = 作：{ $author }
title-by-author = { $title }（作：{ $author }）
pupil-name = 名前
date = 日付
draft = 下書き
opening-quote = 「
closing-quote = 」

beginner = 入門
easy = 初級
medium = 中級
hard = 上級
expert = 難問
extreme = 超難問
unrated = 難易度未判定

how-to-play = 遊び方
one-solution = どの問題も、答えは1通りだけです。
further-rules = 追加のルールは、各章の初めか、それぞれの問題に書いてあります。
marks-advice = マスの中の小さな数字は、最初からある数字と重ならない候補です。
answers-advice = 解答は巻末にあります。最初からある数字は灰色のマスで示しています。
example = 完成した行・列・ブロックの例

jigsaw = ジグソー
samurai = サムライ
latin = ラテン方陣
variants = バラエティ
grid = { $shape ->
    [samurai] 重なり合う5つの9×9の盤面それぞれで、
   *[other] { "" }
}
houses = { $shape ->
    [latin] どの行、どの列
    [jigsaw] どの行、どの列、太線で囲まれたどの領域
   *[other] どの行、どの列、どのブロック
}
fill-digits = { grid }{ houses }にも、1から{ $size }までの数字が1つずつ入るようにマスを埋めます。
fill-numbers = { grid }{ houses }にも、1から{ $size }までの数が1つずつ入るようにマスを埋めます。
fill-symbols = { grid }{ houses }にも、{ $symbols } が1つずつ入るようにマスを埋めます。
symbol-values = これらの記号は、この順に1から{ $size }までの数字として扱います。
own-marks = 小さな数字のあるマスには、そのうちの1つが入ります。
tags = 同じ#番号のマスは、同じ領域または枠に属します。

diagonal = 対角線
    .rule = 対角線：角から角へ引かれた線の上に、同じ数字は入りません。
windoku = ウィンドク
    .rule = ウィンドク：灰色の正方形の中に、同じ数字は入りません。
disjoint-groups = 同位置
    .rule = 同位置：{ $shape ->
        [jigsaw] 各領域で左上から横に数えて同じ順番にあるマス
       *[other] 各ブロックで同じ位置にあるマス
    }には、異なる数字が入ります。
extra-region = 追加領域
    .rule = 追加領域：灰色の領域の中に、同じ数字は入りません。
anti-knight = アンチナイト
    .rule = アンチナイト：チェスのナイトの動きで移れるマスどうしには、異なる数字が入ります。
anti-king = アンチキング
    .rule = アンチキング：辺や角で接するマスどうしには、異なる数字が入ります。
non-consecutive = 非連続
    .rule = 非連続：{ $form ->
        [dots] 辺で接し、間に丸のないマス
       *[plain] 辺で接するマス
    }どうしの差は、1になりません。
negative-ratio = クロプキ
    .rule = 辺で接し、間に丸のない2マスでは、一方が他方の{ $form ->
        [numbered] { $ratios }
       *[plain] 2
    }倍になることはありません。
either = { $first }または{ $last }
negative-xv = XV
    .rule = 辺で接し、間にXもVもない2マスの和は、10にも5にもなりません。
killer = キラー
    .rule = キラー：破線の枠の中に同じ数字は入りません。枠の隅に数があれば、それが枠内の数字の合計です。
sum-cage = 合計枠
    .rule = 合計枠：{ $form ->
        [solid] 細い実線
       *[plain] 破線
    }の枠の隅にある数は、枠内の数字の合計です。ほかのルールに反しなければ、同じ数字が入ってもかまいません。
little-killer = リトルキラー
    .rule = リトルキラー：矢印の付いた数は、矢印が指す斜めの並びの合計です。同じ数字が入ってもかまいません。
outside-number = { $form ->
    [circled] 盤面の外の丸で囲まれた数
    [boxed] 盤面の外の四角で囲まれた数
   *[plain] 盤面の外の囲みのない数
}
sandwich = サンドイッチ
    .rule = サンドイッチ：{ outside-number }は、その行または列で1と{ $size }の間にある数字の合計です。
x-sum = Xサム
    .rule = Xサム：{ outside-number }は、その側から数えてX個の数字の合計です。Xは最初の数字です。
skyscraper = ビルディング
    .rule = ビルディング：{ outside-number }は、その側から見て、手前のどの数字よりも大きい数字の個数です。
thermometer = サーモ
    .rule = サーモ：塗りつぶされた球から先端に向かって、数字が大きくなります。
slow-thermometer = スローサーモ
    .rule = スローサーモ：白抜きの球から先端に向かって、数字は大きくなるか、同じままです。
arrow = アロー
    .rule = アロー：矢印の上の数字の合計が、根元の丸の数字になります。
pill = アロー
    .rule = 長丸：矢印の上の数字の合計が、長丸の中を左または上から読んだ数になります。
palindrome = 回文
    .rule = 回文：細い無地の線の上の数字は、どちらの端から読んでも同じです。
between = ビトウィーン
    .rule = ビトウィーン：2つの丸を結ぶ線の上の数字は、一方の丸の数字より大きく、もう一方より小さくなります。
least-gap = { $form ->
    [numbered] 線に書かれた数
   *[plain] { $gap }
}
whisper = ウィスパー
    .rule = ウィスパー：球のない太い線の上で隣り合う数字の差は、{ least-gap }以上です。
renban = 連番
    .rule = 連番：白抜きの線には、連続する数字が順不同で1つずつ入ります。
region-sum = 領域和
    .rule = 領域和：破線の上の数字の合計は、ブロックや領域を通るたびに同じになります。
entropic = エントロピー
    .rule = エントロピー：点線の上で連続する3マスには、小（{ $low }）・中（{ $middle }）・大（{ $high }）の数字が1つずつ入ります。
zipper = ジッパー
    .rule = ジッパー：ぎざぎざの線では、中央から同じ距離にある2マスの和がすべて等しく、中央のマスがあればその和が入ります。
modular = モジュラー
    .rule = モジュラー：玉の付いた線の上で連続する3マスは、3で割った余りがすべて異なります。
parity-line = 偶奇線
    .rule = 偶奇線：輪の付いた線の上では、奇数と偶数が交互に並びます。
nabner = ナブナー
    .rule = ナブナー：三重線の上では、どの2つの数字も、同じでも連続でもありません。
double-arrow = ダブルアロー
    .rule = ダブルアロー：2つの四角を結ぶ線では、両端の数字の和が、その間の数字の合計と等しくなります。
lockout = ロックアウト
    .rule = ロックアウト：2つのひし形を結ぶ線では、ひし形の数字の差は{ least-gap }以上で、ほかの数字はその両方より大きいか、両方より小さくなります。
unless-numbered = { $form ->
    [numbered] （丸に数があれば、その数に従います）。
   *[plain] 。
}
unmarked-pairs = { $rule }印のない組にも当てはまることがあります。
white-dot = クロプキ
    .rule = 白丸：2つの数字の差は1です{ unless-numbered }
black-dot = クロプキ
    .rule = 黒丸：一方の数字は他方の2倍です{ unless-numbered }
x = XV
    .rule = X：2つの数字の和は10です。
v = XV
    .rule = V：2つの数字の和は5です。
greater-than = 不等号
    .rule = 不等号：2マスの間の記号は、とがった側が小さいほうの数字を指します。
odd = 偶数・奇数
    .rule = 奇数：灰色の丸には奇数が入ります。
even = 偶数・奇数
    .rule = 偶数：灰色の小さな四角には偶数が入ります。
inequality = 大小
    .rule = 大小：マスの縁にある記号は、とがった側が小さいほうの数字を指します。
clone = クローン
    .rule = クローン：同じ小さな文字のあるマスには、同じ数字が入ります。
quadruple = クアドラプル
    .rule = クアドラプル：角にある丸の中の数字は、すべてその周りのマスに入ります。
row-index = インデックス
    .rule = 行インデックス：N行目のRのマスの数字は、その列で数字Nが何行目にあるかを表します。
column-index = インデックス
    .rule = 列インデックス：N列目のCのマスの数字は、その行で数字Nが何列目にあるかを表します。
box-index = インデックス
    .rule = ブロックインデックス：ブロックのN番目にあるBのマスの数字は、そのブロックで数字Nが何番目にあるかを表します。順番は左上から横に数えます。
