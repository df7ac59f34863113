VAR wet = false
- (top)
+ [Rain]
  ~ wet = true
  It rains, <>
+ [Sun] The sun is out.
+ [Nothing] You see -> rest
+ [Leave] -> END
- (rest) {wet: a grey|a blue} sky
{wet: <>, and puddles}
<>. Twenty<>
<>-one gulls pass.
-> top
