name: Seeing both of their stories through lets them speak for themselves
seed: 69
steps:
  - choose: I asked the porter for advice
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: I told him about the pig
  - choose: We resumed
    chance: [furniture]
  - choose: I told each that the other had given way
  - choose: I followed the Marshal to the stables
  - choose: I held the lantern and said nothing
  - choose: I went in
    chance: [cheese]
  - choose: I told him it was a proposal of marriage
  - choose: We resumed
    chance: [silence]
  - choose: I begged her to say something, anything
  - choose: I took the waters with the Minister
  - choose: I let him hum
  - choose: I went in
    chance: [newspapers]
  - choose: I read it, and stopped there
  - choose: We resumed
    chance: [river]
  - choose: I told them
  - choose: The Marshal was ready to hear her letter
  - choose: I read it as it was written
  - choose: I went in
    chance: [niece]
  - choose: I told the two of them the truth
  - choose: We resumed
    chance: [indemnity]
  - choose: '"She would rather put up a statue of you."'
  - choose: The Marshal sent for me after midnight
  - choose: I taught her to say it in Coast
  - choose: I went in
    chance: [sculptor]
  - choose: '"He says that if it would bring peace, he is willing."'
  - choose: We resumed
    chance: [temper]
  - choose: I translated it
  - choose: The Minister asked me up for a brandy
  - choose: '"It means prince."'
  - choose: I went in
    chance: [prisoners]
  - choose: I made the totals match
  - choose: We resumed
    chance: [shot]
  - choose: I shouted that it was a champagne cork
  - choose: I found the Minister in the hotel nursery
  - choose: I taught him "customs union"
  - choose: I went in
    chance: [hoarse]
  - choose: I was sent out to be poulticed
  - choose: We resumed
    chance: [graves]
  - choose: I said that the Coast's dead were all on the Coast's side
  - choose: A Mr Lisle offered me dinner
  - choose: I had more oysters
  - choose: I went in
  - choose: I shut my mouth, and left it to them
ending: unneeded
