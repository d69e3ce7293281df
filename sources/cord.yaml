title: CORD
credit: Collected and labelled by Park et al., NAVER CLOVA.
origin: https://github.com/clovaai/cord
licence: CC BY 4.0
commercial_use: true
citation: "CORD: A Consolidated Receipt Dataset for Post-OCR Parsing, 2019."
