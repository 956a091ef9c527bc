//! Where a file's start and goal are.

use mazewing_core::Solver;
use mazewing_files::read;

use crate::model::*;

#[track_caller]
fn assert_ends(text: &str, start: Place, goals: &[Place]) {
    assert_eq!(ends_of(&sure(text)), (start, goals.to_vec()));
}

#[test]
fn options_come_first_and_silence_the_guess() {
    let both =
        options(|o| (o.start, o.goals) = (Some((1, 2).into()), vec![(1, 3).into(), (1, 1).into()]));
    for text in ["#####\n#   #\n#####\n", "#####\n#S E#\n#####\n", "3 5\n#####\n     \n#####\n"] {
        let reading = read_with(text, &both);
        assert_eq!(
            (ends_of(reading.maze()), warnings(&reading)),
            (((1, 2), vec![(1, 1), (1, 3)]), String::new())
        );
    }
    let start = options(|options| options.start = Some((1, 2).into()));
    assert_eq!(ends_of(read_with("3 5\n#####\n     \n#####\n", &start).maze()).1, [(1, 4)]);
    assert_eq!(ends_of(read_with("#####\n    #\n#####\n", &start).maze()).1, [(1, 0)]);
    assert!(warnings(&read_with("#####\n#   #\n#####\n", &start)).contains("no goal"));
}

#[test]
fn options_must_name_open_squares() {
    let error = |place: Place| {
        read(b"###\n   \n###\n", &options(|o| o.goals = vec![place.into()]))
            .unwrap_err()
            .to_string()
    };
    assert!(error((0, 0)).contains("wall") && error((500, 1)).contains("outside"));
}

#[test]
fn marks_in_either_case() {
    for start in "SAPsap".chars() {
        for goal in "EGFBegfb".chars() {
            assert_ends(&format!("#####\n#{goal} {start}#\n#####\n"), (1, 3), &[(1, 1)]);
        }
    }
    assert_ends("WWWW\nSPPE\nWWWW\n", (1, 0), &[(1, 3)]);
    assert_ends("1,1,1,1\n3,0,2,3\n1,1,1,1\n", (1, 2), &[(1, 0), (1, 3)]);
    assert_ends("10x3* o12\n*1*\n* *\n* *\n* *\n* *\n* *\n* *\n* *\n* *\n*2*\n", (0, 1), &[(9, 1)]);
}

#[test]
fn dots_are_goals_only_for_pacman() {
    assert_ends("%%%%%%\n%.PG.%\n%o   %\n%%%%%%\n", (1, 2), &[(1, 1), (1, 4)]);
    assert_ends("######\n#.P.G#\n######\n", (1, 2), &[(1, 4)]);
}

#[test]
fn coordinates_in_the_order_that_fits() {
    let body = "######\n#    #\n#### #\n######\n";
    for header in [
        "4 6\n1 1\n2 4\n",
        "6 4\n1 1\n4 2\n",
        "6 4\n1 1\n2 4\n",
        "4 6 1 1 2 4\n",
        "start: 1,1\nexit: x=4, y=2\n",
    ] {
        assert_ends(&format!("{header}{body}"), (1, 1), &[(2, 4)]);
    }
    assert_ends(&format!("4 6\n{body}1 1\n2 4\n"), (1, 1), &[(2, 4)]);
    assert_eq!(
        ends_of(&doubted(format!("4 6\n2 2\n3 5\n{body}"), "more than one way")),
        ((1, 1), vec![(2, 4)])
    );
    doubted("3 3\n0 0\n1 2\n...\n#..\n...\n", "more than one way");
    doubted(format!("4 6\n0 0\n9 9\n{body}"), "ignored");
}

#[test]
fn a_size_header_means_the_classic_ends() {
    assert_ends("4 5\n## ##\n    #\n#    \n# ###\n", (1, 0), &[(2, 4)]);
    let walled_up = sure("4 5\n#####\n    #\n#   #\n#####\n");
    assert!(Solver::Bfs.solve(&walled_up).unwrap().into_route().is_none());
}

#[test]
fn gaps_in_the_border() {
    assert_ends("### #\n#   #\n# ###\n", (0, 3), &[(2, 1)]);
    assert_ends("#####\n#  S#\n# ###\n", (1, 3), &[(2, 1)]);
    assert_ends("### #\n#E  #\n#####\n", (0, 3), &[(1, 1)]);
    assert_ends("### #\n#   #\n#S###\n", (2, 1), &[(0, 3)]);
    assert_ends("#  ######\n#       #\n#       #\n######  #\n", (0, 1), &[(3, 7)]);
}

#[test]
fn guesses_come_with_a_warning() {
    assert_eq!(
        ends_of(&doubted("#####\n##  #\n#  ##\n#####\n", "--start and --goal")),
        ((1, 2), vec![(2, 2)])
    );
    assert_eq!(ends_of(&doubted("#####\n#Z S#\n#####\n", "\"Z\"")), ((1, 3), vec![(1, 1)]));
    assert_eq!(ends_of(&doubted("11111\nx000e\n11111\n", "\"e\"")), ((1, 4), vec![(1, 0)]));
    assert_eq!(ends_of(&doubted("######\n#SGGE#\n######\n", "\"G\"")).1, [(1, 4)]);
    doubted("#####\n#SSE#\n#####\n", "--start");
    doubted("0 0 1\n1 0 0\n0 0 1\n1 0 0\n", "--start");
}

#[test]
fn a_target_beside_a_start_outranks_the_header_and_the_gaps() {
    for (start, goal) in [('S', 'T'), ('s', 't'), ('S', 'D'), ('A', '$'), ('@', '$')] {
        let text = format!("5 6\n{start}.#...\n.##.{goal}.\n......\n.####.\n......\n");
        assert_eq!(ends_of(&doubted(text, "as the goal")), ((0, 0), vec![(1, 4)]));
    }
    let thin = "+--+--+\n|S | T|\n+  +  +\n|      \n+--+--+\n";
    assert_eq!(ends_of(&doubted(thin, "as the goal")), ((0, 0), vec![(0, 1)]));
    assert_eq!(ends_of(read_with("######\n#S TE#\n######\n", &options(|_| ())).maze()).1, [(1, 4)]);
}

#[test]
fn no_lone_symbol_is_passed_over_in_silence() {
    for text in [
        "3 6\n######\nS  Q  \n######\n",
        "######\n   Q  \n######\n",
        "+--+--+\n|S | Q|\n+  +  +\n|      \n+--+--+\n",
    ] {
        doubted(text, "the lone \"Q\"");
    }
}

#[test]
fn named_coordinates_are_turned_only_with_a_warning() {
    let file = |ends: &str| format!(r#"{{"maze": [[0,0,0],[1,1,0],[0,0,0]], {ends}}}"#);
    assert_eq!(
        ends_of(&doubted(file(r#""start": [1,0], "end": [2,2]"#), "other way round")),
        ((0, 1), vec![(2, 2)])
    );
    assert_ends(&file(r#""start": [0,2], "end": [2,0]"#), (0, 2), &[(2, 0)]);
    assert_ends(
        &file(r#""begin": [0,0], "destination": [2,1]"#).replace("[1,1,0]", "[0,1,1]"),
        (0, 0),
        &[(2, 1)],
    );
}
