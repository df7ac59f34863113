title: Low Water
about: A death on a tidal island, and one night to explain it.
id: low-water
include: [1-flood.yaml, 2-high-water.yaml, 3-ebb.yaml]

cast:
  wren: { name: Wren, colour: green, portrait: portraits/wren.svg }
  ida: { name: Mrs Roake, colour: magenta, portrait: portraits/ida.svg }
  felix: { name: Dr Okonedo, colour: cyan, portrait: portraits/felix.svg }
  tamsin: { name: '${if(kissed, "Tamsin", "Miss Voy")}', colour: red, portrait: portraits/tamsin.svg }
  pell: { name: The Major, colour: yellow, portrait: portraits/pell.svg }
  you: { name: You, colour: grey }

vars:
  name: Ashby
  they: { start: they, values: [she, he, they] }
  them: { is: 'pro("her", "him", "them")' }
  their: { is: 'pro("her", "his", "their")' }
  mx: { is: 'pro("Miss", "Mr", "Mx") + " " + name' }
  ida: { start: 50, min: 0, max: 100 }
  felix: { start: 50, min: 0, max: 100 }
  tamsin: { start: 50, min: 0, max: 100 }
  pell: { start: 50, min: 0, max: 100 }
  shillings: { start: 12, min: 0, max: 60, show: Shillings }
  minutes: { start: 0, min: 0, max: 240 }
  clock:
    is: fixed(8 + floor(minutes / 60), 0) + if(minutes % 60 == 0, ":00", ":30") + if(minutes < 240, " pm", " midnight")
    show: Time
  cigarettes: { start: 0, min: 0, max: 3 }
  candles: { start: 0, min: 0, max: 3 }
  brandy: { start: 0, min: 0, max: 3 }
  qty: 0
  proof: 0
  stake: 1
  accused:
    start: pell
    values: { ida: Mrs Roake, felix: the doctor, tamsin: Miss Voy, pell: the Major }
  clues:
    members:
      policy: The policy was doubled in March, and pays nothing on a suicide.
      dry_boots: Roake’s boots were dry, though the ice-house path floods at six.
      watch: His watch stopped at ten past seven.
      piano: The piano fell silent for a quarter of an hour, before six.
      iou: Major Pell owed Roake four hundred pounds.
      drops: A bottle of digitalis is missing from the doctor’s bag.
      barrow: The luggage barrow has ice-house sawdust in its wheel.
      letter: Roake wrote to Tamsin that he had a month to live.
      glass: Ida washed one glass, herself, at half past five.

flags: [kissed, lied_to_ida, promised]

functions:
  pro(a, b, c): if(they == "she", a, they == "he", b, c)
  v(one, many): if(they == "they", many, one)

screens:
  notebook:
    title: Notebook
    text: { each: clues, else: Nothing yet but the train times. }
  people:
    title: What they think of you
    text:
      - bar: { value: ida, label: Ida Roake }
      - bar: { value: felix, label: Dr Okonedo }
      - bar: { value: tamsin, label: Tamsin Voy }
      - bar: { value: pell, label: Major Pell }

achievements:
  thorough: { title: Every Last Thing, text: Fill the notebook. }
