The ferry waits.
- (quay)
* (fare) "How much?"[] I ask.
  "Twopence."
  * * [Pay] I pay.
  * * [Haggle]
      He laughs.
      - - - (sour) His laugh is short.
  - - He looks at the water.
  -> quay
* {fare} [Ask again] -> sour
+ [Board]
- We push off{fare: at last}.
-> END
