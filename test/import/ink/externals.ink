EXTERNAL volume()
The volume is {volume()}.
-> END
=== function volume()
~ return 11
