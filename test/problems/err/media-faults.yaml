title: T
cover: cover.jpg
theme: style.css
vars:
  n: 1
scenes:
  a:
    text:
      - image: {file: quay.jpg}
      - image: {file: "https://example.com/quay.jpg", alt: The quay}
      - image: {file: "quay${n}.jpg", alt: "Quay ${n}"}
      - music: gulls.mid
      - sound: bell.ogg
    ending: win
