domain: mobile
size: [411, 890]
scale: 1.5
traces:
  - id: alarm-0
    instruction: Make the Run alarm vibrate.
    show: {item: 0}
    steps:
      - {show: {view: list}, click: item0, description: open the Run alarm}
      - {show: {view: edit}, click: vibrate, description: tap "Vibrate"}
      - {show: {view: changed}, click: save, description: tap "Save"}
  - id: alarm-1
    instruction: Make the Work alarm vibrate.
    show: {item: 1}
    steps:
      - {show: {view: list}, click: item1, description: open the Work alarm}
      - {show: {view: edit}, click: vibrate, description: tap "Vibrate"}
      - {show: {view: changed}, click: save, description: tap "Save"}
  - id: alarm-2
    instruction: Make the Weekend alarm vibrate.
    show: {item: 2}
    steps:
      - {show: {view: list}, click: item2, description: open the Weekend alarm}
      - {show: {view: edit}, click: vibrate, description: tap "Vibrate"}
      - {show: {view: changed}, click: save, description: tap "Save"}
