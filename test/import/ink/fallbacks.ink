- (cell)
* [Shout] Nobody comes.
* [Kick] It holds.
* -> 
  You rest.
+ {cell > 4} -> dawn
+ ->
  You wait.
- -> cell
=== dawn
Morning.
-> END
