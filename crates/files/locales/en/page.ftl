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
