# title: Signs
# author: Nobody
VAR price = 3
A *starred* word, 2*3, and **two**. # loud
It costs ${price}, or \{price\}, or $\{price\}.
{price > 2: "It's dear," she says.|*Cheap*.}
{"a" + price} {price == 3} {price / 2} {price / 2.0} {-7 % 3} {POW(price, 2)} {INT(2.7)} {FLOOR(2.5) / 4}
+ [Go: "now" #near] It is # far
- -> END
