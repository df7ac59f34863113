VAR coins = 2
-> market
=== market
The market.
<- stall("figs", 1)
{coins > 0:
  <- stall("silk", 2)
}
<- crier
+ [Leave] -> END
=== stall(ware, price)
A stall sells {ware}.
+ {coins >= price} [Buy {ware}]
  ~ coins -= price
  You buy {ware}.
  -> market
=== crier
-> news ->
-> market
=== news
* [Listen] War!
- ->->
