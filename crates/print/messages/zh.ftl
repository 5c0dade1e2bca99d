# Simplified Chinese, model-translated from en.ftl, which explains the messages.

language = zh-Hans

sudoku = 数独
contents = 目录
puzzles = 题目
answers = 答案
puzzle-number = 第{ $number }题
puzzle-numbers = 第{ $first }～{ $last }题
answer-number = 答案 { $number }
answer-page = 答案见第{ $page }页
puzzle-page = 第{ $page }页
puzzle-count = 共{ $count }题
level-range = { puzzle-count }，从{ $low }到{ $high }
kind-and-level = { $kind } · { $level }
by-author = 作者：{ $author }
title-by-author = { $title }（作者：{ $author }）
pupil-name = 姓名
date = 日期
draft = 草稿
opening-quote = “
closing-quote = ”

beginner = 入门
easy = 初级
medium = 中级
hard = 高级
expert = 专家
extreme = 极难
unrated = 未分级

how-to-play = 玩法
one-solution = 每道题都有唯一解。
further-rules = 附加规则写在各章开头或相应的题目旁。
marks-advice = 格内的小数字是未被已知数排除的候选数。
answers-advice = 答案在书末，已知数以灰底标出。
example = 填好的一行、一列和一宫

jigsaw = 锯齿数独
samurai = 武士数独
latin = 拉丁方
variants = 变型数独
grid = { $shape ->
    [samurai] 五个相互重叠的9×9盘面
   *[other] 盘面
}
houses = { $shape ->
    [latin] 每行、每列
    [jigsaw] 每行、每列和每个粗线区域
   *[other] 每行、每列和每宫
}
fill-digits = 填满{ grid }，使数字1至{ $size }在{ houses }中各出现一次。
fill-numbers = 填满{ grid }，使1至{ $size }的每个数在{ houses }中各出现一次。
fill-symbols = 填满{ grid }，使下列符号在{ houses }中各出现一次：{ $symbols }。
symbol-values = 这些符号依次代表数字1至{ $size }。
own-marks = 标有小数字的格子须填入其中之一。
tags = #编号相同的格子属于同一个区域或框。

diagonal = 对角线数独
    .rule = 对角线：连接两角的线上，数字不重复。
windoku = 窗口数独
    .rule = 窗口：每个灰色正方形内，数字不重复。
disjoint-groups = 同位数独
    .rule = 同位：{ $shape ->
        [jigsaw] 各区域中按阅读顺序位次相同
       *[other] 各宫中位置相同
    }的格子，数字不重复。
extra-region = 额外区域数独
    .rule = 额外区域：每个灰色区域内，数字不重复。
anti-knight = 无马数独
    .rule = 无马：相隔国际象棋一个马步的两格，数字不同。
anti-king = 无缘数独
    .rule = 无缘：边或角相接的两格，数字不同。
non-consecutive = 不连续数独
    .rule = 不连续：{ $form ->
        [dots] 有公共边且中间没有圆点
       *[plain] 有公共边
    }的两格，数字之差不为1。
negative-ratio = 黑白点数独
    .rule = 有公共边且中间没有圆点的两格，任一格都不是另一格的{ $form ->
        [numbered] { $ratios }
       *[plain] 2
    }倍。
either = { $first }或{ $last }
negative-xv = XV
    .rule = 有公共边且中间没有X或V的两格，数字之和不为10或5。
killer = 杀手数独
    .rule = 杀手：虚线框内数字不重复；框角若有数，即为框内数字之和。
sum-cage = 和值框
    .rule = 和值框：{ $form ->
        [solid] 细实线
       *[plain] 虚线
    }框内数字之和等于框角的数；在其他规则允许时，数字可以重复。
little-killer = 小杀手数独
    .rule = 小杀手：带箭头的数是箭头所指斜线上的数字之和，斜线上数字可以重复。
outside-number = { $form ->
    [circled] 盘面外带圆圈的数
    [boxed] 盘面外带方框的数
   *[plain] 盘面外不带框的数
}
sandwich = 三明治数独
    .rule = 三明治：{ outside-number }是该行或该列中夹在1和{ $size }之间的数字之和。
x-sum = X和数独
    .rule = X和：{ outside-number }是从该侧起前X个数字之和，X为第一个数字。
skyscraper = 摩天楼数独
    .rule = 摩天楼：{ outside-number }表示从该侧看去，有几个数字比它前面的所有数字都大。
thermometer = 温度计数独
    .rule = 温度计：从实心圆泡到末端，数字逐渐增大。
slow-thermometer = 慢温度计数独
    .rule = 慢温度计：从空心圆泡到末端，数字增大或保持不变。
arrow = 箭头数独
    .rule = 箭头：箭头上的数字之和等于其圆圈内的数字。
pill = 箭头数独
    .rule = 长圆：箭头上的数字之和等于长圆内从左到右或从上到下读出的数。
palindrome = 回文数独
    .rule = 回文：无花纹的细线上，数字从两端读起都相同。
between = 区间线
    .rule = 区间线：连接两个圆圈的线上，数字严格介于两个圆圈内的数字之间。
least-gap = { $form ->
    [numbered] 线上标出的数
   *[plain] { $gap }
}
whisper = 耳语线
    .rule = 耳语线：不带圆泡的粗线上，相邻数字之差至少为{ least-gap }。
renban = 连数线
    .rule = 连数线：空心线上是一组连续的数字，顺序不限，不得重复。
region-sum = 区域和线
    .rule = 区域和线：虚线每次经过一个宫或区域时，其上的数字之和都相同。
entropic = 熵线
    .rule = 熵线：点线上任意连续三格，分别含一个小（{ $low }）、中（{ $middle }）、大（{ $high }）数字。
zipper = 拉链线
    .rule = 拉链线：齿状线上，与中点等距的每对格子之和都相同；若有正中的格子，则填入这个和。
modular = 模线
    .rule = 模线：串珠线上任意连续三格，除以3的余数各不相同。
parity-line = 奇偶线
    .rule = 奇偶线：串环线上，奇数与偶数交替出现。
nabner = 反连数线
    .rule = 反连数线：三重线上任意两个数字既不相同，也不连续。
double-arrow = 双箭头
    .rule = 双箭头：连接两个方框的线上，两端数字之和等于中间各数字之和。
lockout = 区间外线
    .rule = 区间外线：连接两个菱形的线上，菱形内数字之差至少为{ least-gap }，其余每个数字都比两者大或比两者小。
unless-numbered = { $form ->
    [numbered] ；圆点上标有其他数时，以该数为准。
   *[plain] 。
}
unmarked-pairs = { $rule }没有标记的两格也可能如此。
white-dot = 黑白点数独
    .rule = 白点：两个数字之差为1{ unless-numbered }
black-dot = 黑白点数独
    .rule = 黑点：一个数字是另一个的2倍{ unless-numbered }
x = XV
    .rule = X：两个数字之和为10。
v = XV
    .rule = V：两个数字之和为5。
greater-than = 数比数独
    .rule = 数比：两格之间的符号，尖端指向较小的数字。
odd = 奇偶数独
    .rule = 奇数：灰色圆内填奇数。
even = 奇偶数独
    .rule = 偶数：灰色小方块内填偶数。
inequality = 大小
    .rule = 大小：格子边缘的符号，尖端指向两个数字中较小的一个。
clone = 克隆数独
    .rule = 克隆：标有相同小字母的格子，数字相同。
quadruple = 四格提示数独
    .rule = 四格提示：格角圆圈内的数字，都出现在它周围的格子中。
row-index = 索引
    .rule = 行索引：第N行标有R的格子，表示该列的数字N在第几行。
column-index = 索引
    .rule = 列索引：第N列标有C的格子，表示该行的数字N在第几列。
box-index = 索引
    .rule = 宫索引：宫内第N格若标有B，则表示该宫的数字N在第几格，按阅读顺序计数。
