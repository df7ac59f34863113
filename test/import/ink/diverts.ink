VAR next = -> north
-> next
=== north
North {north}.
~ next = -> south
+ [On] -> via(-> gate) -> next
+ [Stop] -> END
=== south
{next == -> south: South.}
~ next = -> north
+ [Back] -> next
=== via(-> stop)
-> stop ->
->->
=== gate
A gate.
->->
