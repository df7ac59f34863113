{factorial(5)} {fibonacci(7)} {countdown(3)}
~ temp roll = until_six()
Rolled {roll}.
-> nest(3) ->
-> END
=== function factorial(n)
{n <= 1:
  ~ return 1
}
~ return n * factorial(n - 1)
=== function fibonacci(n)
{n < 2:
  ~ return n
}
~ return fibonacci(n - 1) + fibonacci(n - 2)
=== function countdown(n)
{n}{n > 0:, {countdown(n - 1)}}
=== function until_six
~ temp die = RANDOM(1, 6)
{die == 6:
  ~ return die
}
~ return until_six()
=== nest(depth)
+ {depth > 0} [Deeper] -> nest(depth - 1) ->
+ [Back]
- Level {depth}.
->->
