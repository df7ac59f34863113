VAR gold = 3
VAR debt = 1
- (top)
~ raise(gold)
~ swap(gold, debt)
You have {spelt(gold)} {plural(gold, "coin")}, {double(debt)} owed.
~ temp story = "{spelt(debt)}!"
+ [Count {spelt(gold)}] {story} -> top
+ [Stop] -> END
=== function raise(ref x)
~ x++
=== function swap(ref a, ref b)
~ temp held = a
~ a = b
~ b = held
=== function double(x)
~ return x * 2
=== function plural(n, word)
{n == 1:
  ~ return word
}
~ return word + "s"
=== function spelt(n)
{n > 4: many}
{n:
- 1: one
- 2: two
- 3: three
}
{n mod 2 == 0:
  (even)
}
