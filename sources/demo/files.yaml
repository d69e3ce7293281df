domain: desktop
size: [1440, 810]
show: {typed: ""}
traces:
  - id: files-budget
    instruction: Rename Budget.ods to Budget final.ods.
    show: {item: 0}
    steps:
      - {show: {view: list}, click: item0, description: select Budget.ods}
      - {show: {view: chosen}, click: rename, description: click "Rename"}
      - {show: {view: rename}, click: name, type: Budget final.ods, description: type the new name}
      - {show: {typed: Budget final.ods}, click: save, description: click "Save"}
  - id: files-minutes
    instruction: Rename Minutes.odt to March minutes.odt.
    show: {item: 2}
    steps:
      - {show: {view: list}, click: item2, description: select Minutes.odt}
      - {show: {view: chosen}, click: rename, description: click "Rename"}
      - {show: {view: rename}, click: name, type: March minutes.odt, description: type the new name}
      - {show: {typed: March minutes.odt}, click: save, description: click "Save"}
  - id: files-recipes
    instruction: Rename Recipes.txt to Soups.txt.
    show: {item: 4}
    steps:
      - {show: {view: list}, click: item4, description: select Recipes.txt}
      - {show: {view: chosen}, click: rename, description: click "Rename"}
      - {show: {view: rename}, click: name, type: Soups.txt, description: type the new name}
      - {show: {typed: Soups.txt}, click: save, description: click "Save"}
