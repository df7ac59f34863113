-> hall
=== hall
Hall {hall}, stair {stair}, turn {TURNS()}, since {TURNS_SINCE(-> cellar)}.
+ [Stay] -> hall
+ [Up] -> stair
+ (down) [Down] -> cellar.floor
+ {CHOICE_COUNT() == 3 && down > 1} [Leave] -> END
= stair
-> hall
=== cellar
Never seen.
= floor
Cellar {cellar}, {READ_COUNT(-> floor)}.
-> hall
