title: Scenes and apps that come with mma
credit: The mma project. All names and data in them are invented.
licence: MIT
commercial_use: true
