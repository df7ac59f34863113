LIST tide = (low), rising, high
LIST kit = (saw), axe, awl = 5
VAR bag = ()
- (top)
{tide} {LIST_VALUE(tide)}; kit {kit}; bag {bag} of {LIST_ALL(bag)}; lacking {LIST_INVERT(kit)}.
{kit ? (saw, axe): Both.} {bag > saw: Heavy.} {LIST_RANGE(LIST_ALL(kit), 2, 5)} {kit(2)}
+ [Wait]
  ~ tide++
+ {kit} [Pack]
  ~ temp thing = LIST_RANDOM(kit)
  ~ kit -= thing
  ~ bag += thing
+ [Find]
  ~ kit += LIST_MIN(LIST_INVERT(kit))
+ [Mix]
  ~ bag = (bag ^ kit) + LIST_MAX(kit)
+ [Stop] -> END
- -> top
