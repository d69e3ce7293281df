domain: web
size: [1280, 720]
traces:
  - id: shop-kettle
    instruction: Buy one stovetop kettle with my saved card.
    show: {item: 0}
    steps:
      - {show: {view: list}, click: item0, description: open the stovetop kettle}
      - {show: {view: item}, click: add, description: click "Add to basket"}
      - {show: {view: checkout}, click: order, description: click "Place order"}
  - id: shop-lamp
    instruction: Buy one desk lamp with my saved card.
    show: {item: 1}
    steps:
      - {show: {view: list}, click: item1, description: open the desk lamp}
      - {show: {view: item}, click: add, description: click "Add to basket"}
      - {show: {view: checkout}, click: order, description: click "Place order"}
  - id: shop-mug
    instruction: Buy one stoneware mug with my saved card.
    show: {item: 2}
    steps:
      - {show: {view: list}, click: item2, description: open the stoneware mug}
      - {show: {view: item}, click: add, description: click "Add to basket"}
      - {show: {view: checkout}, click: order, description: click "Place order"}
  - id: shop-clock
    instruction: Buy one wall clock with my saved card.
    show: {item: 3}
    steps:
      - {show: {view: list}, click: item3, description: open the wall clock}
      - {show: {view: item}, click: add, description: click "Add to basket"}
      - {show: {view: checkout}, click: order, description: click "Place order"}
