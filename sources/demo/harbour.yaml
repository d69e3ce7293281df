domain: video
size: [640, 360]
traces:
  - id: harbour-morning
    show: {sky: "#7db7e8", sail: "#d8342c", boats: 3}
    steps:
      - instruction: "How many boats lie in the bay at once, at most?\n(A) One\n(B) Two\n(C) Three\n(D) Four"
        answer: C
        window: [4, 7]
      - instruction: "What colour are the sails?\n(A) Red\n(B) Green\n(C) Yellow\n(D) Black"
        answer: A
        window: [1, 3]
  - id: harbour-evening
    show: {sky: "#c9779a", sail: "#f5cf2f", boats: 2}
    steps:
      - instruction: "What stands on the right of the bay?\n(A) A windmill\n(B) A lighthouse\n(C) A crane\n(D) A tree"
        answer: B
        window: [2, 6]
      - instruction: "How many boats are left at the end?\n(A) Four\n(B) Three\n(C) Two\n(D) One"
        answer: D
        window: [9, 11]
