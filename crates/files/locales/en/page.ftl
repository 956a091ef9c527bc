## The words that a printed page adds to the user's own

page-maze = Maze { $number }
page-maze-count = { $count ->
    [one] 1 maze
   *[other] { $count } mazes
}
page-difficulty = Difficulty { $grade }
page-difficulty-range = Difficulty { $least } to { $most }
page-answer = Answer
page-answers = Answers
page-with-answers = With answers
page-rising = From easier to harder
page-signed = Signed
page-certificate = Certificate
page-well-done = Well done!
page-awarded-to = This certificate goes to
page-for-solving = { $count ->
    [one] for finding the way through the maze
    *[other] for finding the way through all { $count } mazes
    }
page-badge = { $count ->
    [one] maze
    *[other] mazes
    }
page-blurb-playful = Pick up a pencil and find the way! Every maze has twists to follow and wrong turns to spot, and no two are alike.
page-blurb = Put the screen away and take up a pencil. Every maze has wrong turns that look right, and no two are alike.
page-name = Name
page-date = Date
page-tile = Row { $row } of { $rows }, column { $col } of { $cols }

## Rules. Each ends in the space, if any, that comes between sentences.

page-rule-keys = Fetch a key before you pass the gate that matches it.{ " " }
page-rule-nectar = Gather every drop of nectar before the finish.{ " " }
page-rule-stairs = A solid arrow leads to the same place one floor up, and a hollow one a floor down.{ " " }
page-rule-bridges = Paths cross over and under at bridges.{ " " }
page-rule-ice = On ice you slide straight on, until you leave it or meet a wall.{ " " }
page-rule-portals = Step on a portal and you come out of the other with the same number.{ " " }
page-rule-spider = After each move the spider takes two steps toward you: sideways if it can, or else up or down. Walls stop it, and you may wait. Do not let it catch you!{ " " }
page-rule-terrain = Find the cheapest way. A step costs 1, but 2 onto grass (tufts), 3 onto sand (dots), 5 into mud (puddles) and 9 into water (waves), or the number shown.{ " " }

## Stories

page-story-bee = Help the bee reach the flower.
page-story-rabbit = Help the rabbit find the carrot.
page-story-mouse = Lead the mouse to the cheese.
page-story-rocket = Fly the rocket to the moon.
page-story-dog = Help the dog find the bone.
page-story-frog = Help the frog hop to the lily pad.
page-story-monkey = Lead the monkey to the banana.
page-story-ship = Sail the pirate ship to the treasure.
page-story-cat = Help the kitten find the ball of wool.
page-story-squirrel = Help the squirrel reach the acorn.
page-story-penguin = Help the penguin catch the fish.
page-story-bird = Show the bird the way to its nest.
page-story-bear = Lead the bear to the honey.
