- (top)
{First|Second|Later}, {&tick|tock}, {!once|twice} and {~red|green|blue}.
{|Again.|}
{ shuffle:
  - Heads. -> after
  - Tails.
  - {&Edge|Lost}.
}
- (after)
{ shuffle once:
  - One.
  - Two.
}
{ shuffle stopping:
  - Early.
  - Soon.
  - Late.
}
+ [More {&a|b}] -> top
+ {top > 6} [Stop] -> END
