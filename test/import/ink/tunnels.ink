VAR health = 3
- (road)
-> fight(1) -> rest ->
+ [On] -> road
+ [Camp] -> camp ->
  -> road
=== fight(harm)
+ [Strike]
  ~ health -= harm
+ [Flee] ->-> road
- {health <= 0: -> dead}
->->
=== rest
You rest.
->->
=== camp
+ [Sleep] ->->
+ [Wander off] -> road
=== dead
-> END
