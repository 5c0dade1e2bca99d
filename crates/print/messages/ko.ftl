# Korean, model-translated from en.ftl, which explains the messages.

language = ko

sudoku = 스도쿠
contents = 차례
puzzles = 문제
answers = 정답
puzzle-number = 문제 { $number }
puzzle-numbers = 문제 { $first }~{ $last }
answer-number = 정답 { $number }
answer-page = 정답 { $page }쪽
puzzle-page = { $page }쪽
puzzle-count = { $count }문제
level-range = { $low }부터 { $high }까지 { puzzle-count }
kind-and-level = { $kind } · { $level }
by-author = 출제: { $author }
title-by-author = { $title } (출제: { $author })
pupil-name = 이름
date = 날짜
draft = 초안
opening-quote = “
closing-quote = ”

beginner = 입문
easy = 초급
medium = 중급
hard = 고급
expert = 전문가
extreme = 최고난도
unrated = 난이도 미정

how-to-play = 푸는 방법
one-solution = 모든 문제의 정답은 하나뿐입니다.
further-rules = 추가 규칙은 각 장의 첫머리나 해당 문제에 적혀 있습니다.
marks-advice = 칸 안의 작은 숫자는 주어진 숫자와 겹치지 않는 후보입니다.
answers-advice = 정답은 책 뒤쪽에 있으며, 주어진 숫자는 회색 칸으로 표시했습니다.
example = 완성된 가로줄, 세로줄, 박스

jigsaw = 직소
samurai = 사무라이
latin = 라틴 방진
variants = 변형 스도쿠
grid = { $shape ->
    [samurai] 서로 겹친 다섯 개의 9×9 판을 각각
   *[other] 빈칸을
}
houses = { $shape ->
    [latin] 가로줄과 세로줄
    [jigsaw] 가로줄, 세로줄, 굵은 선으로 둘러싸인 영역
   *[other] 가로줄, 세로줄, 박스
}
fill-digits = 모든 { houses }에 1부터 { $size }까지의 숫자가 한 번씩 들어가도록 { grid } 채우세요.
fill-numbers = 모든 { houses }에 1부터 { $size }까지의 수가 한 번씩 들어가도록 { grid } 채우세요.
fill-symbols = 모든 { houses }에 다음 기호가 한 번씩 들어가도록 { grid } 채우세요: { $symbols }.
symbol-values = 기호는 이 순서대로 1부터 { $size }까지의 숫자로 칩니다.
own-marks = 작은 숫자가 적힌 칸에는 그중 하나가 들어갑니다.
tags = # 번호가 같은 칸은 같은 영역이나 케이지에 속합니다.

diagonal = 대각선
    .rule = 대각선: 마주 보는 두 꼭짓점을 잇는 선 위에는 같은 숫자가 들어가지 않습니다.
windoku = 윈도쿠
    .rule = 윈도쿠: 회색 정사각형 안에는 같은 숫자가 들어가지 않습니다.
disjoint-groups = 같은 자리
    .rule = 같은 자리: { $shape ->
        [jigsaw] 각 영역에서 읽는 순서로 같은 차례에 있는
       *[other] 각 박스에서 같은 위치에 있는
    } 칸에는 서로 다른 숫자가 들어갑니다.
extra-region = 추가 영역
    .rule = 추가 영역: 회색 영역 안에는 같은 숫자가 들어가지 않습니다.
anti-knight = 안티 나이트
    .rule = 안티 나이트: 체스의 나이트가 한 번에 오갈 수 있는 두 칸에는 서로 다른 숫자가 들어갑니다.
anti-king = 안티 킹
    .rule = 안티 킹: 변이나 꼭짓점이 맞닿은 칸에는 서로 다른 숫자가 들어갑니다.
non-consecutive = 비연속
    .rule = 비연속: { $form ->
        [dots] 변이 맞닿고 사이에 점이 없는
       *[plain] 변이 맞닿은
    } 두 칸의 차는 1이 될 수 없습니다.
negative-ratio = 크롭키
    .rule = 변이 맞닿고 사이에 점이 없는 두 칸에서는 한쪽이 다른 쪽의 { $form ->
        [numbered] { $ratios }
       *[plain] 2
    }배가 될 수 없습니다.
either = { $first } 또는 { $last }
negative-xv = XV
    .rule = 변이 맞닿고 사이에 X나 V가 없는 두 칸의 합은 10이나 5가 될 수 없습니다.
killer = 킬러
    .rule = 킬러: 점선 케이지 안에는 같은 숫자가 들어가지 않습니다. 귀퉁이에 수가 있으면 그 수가 케이지 안 숫자의 합입니다.
sum-cage = 합 케이지
    .rule = 합 케이지: { $form ->
        [solid] 가는 실선
       *[plain] 점선
    } 케이지 안 숫자의 합은 귀퉁이에 적힌 수와 같습니다. 다른 규칙에 어긋나지 않으면 같은 숫자가 들어가도 됩니다.
little-killer = 리틀 킬러
    .rule = 리틀 킬러: 화살표가 붙은 수는 화살표가 가리키는 대각선의 합입니다. 같은 숫자가 들어가도 됩니다.
outside-number = { $form ->
    [circled] 판 밖의 동그라미 안에 적힌 수
    [boxed] 판 밖의 네모 안에 적힌 수
   *[plain] 판 밖에 테두리 없이 적힌 수
}
sandwich = 샌드위치
    .rule = 샌드위치: { outside-number }는 그 줄에서 1과 { $size } 사이에 놓인 숫자의 합입니다.
x-sum = X 합
    .rule = X 합: { outside-number }는 그쪽에서부터 X개 숫자의 합입니다. X는 첫 번째 숫자입니다.
skyscraper = 빌딩
    .rule = 빌딩: { outside-number }는 그쪽에서 볼 때 앞의 모든 숫자보다 큰 숫자의 개수입니다.
thermometer = 온도계
    .rule = 온도계: 속이 찬 둥근 부분에서 끝으로 갈수록 숫자가 커집니다.
slow-thermometer = 느린 온도계
    .rule = 느린 온도계: 속이 빈 둥근 부분에서 끝으로 갈수록 숫자가 커지거나 그대로입니다.
arrow = 화살표
    .rule = 화살표: 화살표 위 숫자의 합은 동그라미 안의 숫자와 같습니다.
pill = 화살표
    .rule = 긴 동그라미: 화살표 위 숫자의 합은 긴 동그라미 안을 왼쪽이나 위에서부터 읽은 수와 같습니다.
palindrome = 회문
    .rule = 회문: 무늬 없는 가는 선 위의 숫자는 어느 쪽 끝에서 읽어도 같습니다.
between = 사이 선
    .rule = 사이 선: 두 동그라미를 잇는 선 위의 숫자는 한쪽 동그라미의 숫자보다 크고 다른 쪽보다 작습니다.
least-gap = { $form ->
    [numbered] 선에 적힌 수
   *[plain] { $gap }
}
whisper = 위스퍼
    .rule = 위스퍼: 둥근 부분이 없는 굵은 선에서 이웃한 숫자의 차는 { least-gap } 이상입니다.
renban = 렌반
    .rule = 렌반: 속이 빈 선에는 연속하는 숫자가 순서에 상관없이 한 번씩 들어갑니다.
region-sum = 영역 합
    .rule = 영역 합: 파선 위 숫자의 합은 박스나 영역을 지날 때마다 같습니다.
entropic = 엔트로피
    .rule = 엔트로피: 둥근 점으로 된 선에서 잇따른 세 칸에는 작은 숫자({ $low }), 중간 숫자({ $middle }), 큰 숫자({ $high })가 하나씩 들어갑니다.
zipper = 지퍼
    .rule = 지퍼: 톱니 모양 선에서 가운데로부터 같은 거리에 있는 두 칸의 합은 모두 같고, 가운데 칸이 있으면 그 합이 들어갑니다.
modular = 모듈러
    .rule = 모듈러: 구슬이 달린 선에서 잇따른 세 칸은 3으로 나눈 나머지가 모두 다릅니다.
parity-line = 홀짝 선
    .rule = 홀짝 선: 고리가 달린 선에는 홀수와 짝수가 번갈아 들어갑니다.
nabner = 나브너
    .rule = 나브너: 세 겹 선 위의 어떤 두 숫자도 같거나 연속하지 않습니다.
double-arrow = 이중 화살표
    .rule = 이중 화살표: 두 네모를 잇는 선에서 양 끝 숫자의 합은 그 사이 숫자의 합과 같습니다.
lockout = 록아웃
    .rule = 록아웃: 두 마름모를 잇는 선에서 마름모 숫자의 차는 { least-gap } 이상이고, 나머지 숫자는 그 둘보다 모두 크거나 모두 작습니다.
unless-numbered = { $form ->
    [numbered] . 점에 다른 수가 적혀 있으면 그 수를 따릅니다.
   *[plain] .
}
unmarked-pairs = { $rule } 표시가 없는 쌍에도 해당할 수 있습니다.
white-dot = 크롭키
    .rule = 흰 점: 두 숫자의 차는 1입니다{ unless-numbered }
black-dot = 크롭키
    .rule = 검은 점: 한 숫자는 다른 숫자의 2배입니다{ unless-numbered }
x = XV
    .rule = X: 두 숫자의 합은 10입니다.
v = XV
    .rule = V: 두 숫자의 합은 5입니다.
greater-than = 부등호
    .rule = 부등호: 두 칸 사이의 기호는 뾰족한 쪽이 더 작은 숫자를 가리킵니다.
odd = 홀짝
    .rule = 홀수: 회색 동그라미에는 홀수가 들어갑니다.
even = 홀짝
    .rule = 짝수: 작은 회색 네모에는 짝수가 들어갑니다.
inequality = 대소
    .rule = 대소: 칸 가장자리의 기호는 뾰족한 쪽이 더 작은 숫자를 가리킵니다.
clone = 클론
    .rule = 클론: 같은 작은 글자가 적힌 칸에는 같은 숫자가 들어갑니다.
quadruple = 쿼드러플
    .rule = 쿼드러플: 꼭짓점의 동그라미 안에 적힌 숫자는 모두 그 둘레의 칸에 들어갑니다.
row-index = 인덱스
    .rule = 가로줄 인덱스: N번째 가로줄의 R 칸은 그 세로줄에서 숫자 N이 몇 번째 가로줄에 있는지 나타냅니다.
column-index = 인덱스
    .rule = 세로줄 인덱스: N번째 세로줄의 C 칸은 그 가로줄에서 숫자 N이 몇 번째 세로줄에 있는지 나타냅니다.
box-index = 인덱스
    .rule = 박스 인덱스: 박스의 N번째 자리에 있는 B 칸은 그 박스에서 숫자 N이 몇 번째 자리에 있는지 나타냅니다. 자리는 읽는 순서로 셉니다.
