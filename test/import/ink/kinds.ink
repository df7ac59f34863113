VAR thing = 0
CONST MOST = 3
- (top)
It is {thing}{thing: (something)}{thing == 1: and one}.
+ [Word]
  ~ thing = "word"
+ [Truth]
  ~ thing = true
+ [Add]
  ~ thing = thing + MOST
+ [Halve]
  ~ thing = thing * 0.5
+ [Stop] -> END
- -> top
