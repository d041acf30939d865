game: story
careers: 1000
