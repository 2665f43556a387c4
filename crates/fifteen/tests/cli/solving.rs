use puzzle_core::Board;
use puzzle_core::scramble::Scrambler;
use serde_json::{Value, json};

use super::{EIGHT, command, fifteen, piped};
use brute::{board, size};

const THREE_AWAY: &str = "1 2 3/0 5 6/4 7 8";

fn numbers(list: &Value) -> Vec<u32> {
    serde_json::from_value(list.clone()).unwrap()
}

fn after(start: &Board, tiles_moved: &Value) -> Board {
    let mut board = start.clone();
    for tile in numbers(tiles_moved) {
        board.slide(tile).unwrap();
    }
    board
}

#[test]
fn every_method_solves_a_batch_in_order() {
    let goal = Board::ordered(size(3, 3));
    let (mut scrambler, distance) = (Scrambler::new(3), &*EIGHT);
    let mut boards: Vec<Board> = (0..12).map(|_| scrambler.walk(&goal, 40)).collect();
    boards[5].swap_tiles(1, 2).unwrap();
    let lines: String = boards.iter().map(|board| format!("{board:#}\n")).collect();
    for method in ["optimal", "bfs", "astar", "idastar", "rows", "rings"] {
        let run = piped(&["solve", "--batch", "--json", "--threads=2", "--method", method], &lines);
        assert_eq!((run.status, run.objects().len()), (1, boards.len()));
        for (board, answer) in boards.iter().zip(run.objects()) {
            assert_eq!(answer["solvable"], distance.contains_key(board));
            let Some(&fewest) = distance.get(board) else {
                assert_eq!((&answer["nodes"], &answer["length"]), (&json!(0), &Value::Null));
                continue;
            };
            assert_eq!(after(board, &answer["tiles_moved"]), goal);
            assert_eq!(answer["length"], numbers(&answer["tiles_moved"]).len());
            assert_eq!(answer["optimal"], !method.starts_with('r'));
            assert!(answer["optimal"] == false || answer["length"] == fewest);
        }
    }
}

#[test]
fn a_batch_may_mix_sizes_and_exits_with_the_highest_status() {
    let lines = "1203\nnonsense\n2130\n867254301\n123456708\n";
    let run = piped(&["solve", "--batch", "--json", "--max-nodes", "10"], lines);
    assert_eq!((run.status, json!(run.values("length"))), (3, json!([1, null, null, null, 1])));
    piped(&["solve", "--batch"], lines).says(2, &["1: 1 2/0 3 goal last: 1 move R", "31 moves"]);
}

#[test]
fn plain_output_shows_moves_stages_and_refusals() {
    fifteen(&["solve", THREE_AWAY]).says(0, &["Solved in 3 moves", "slide: 4 7 8", "goes: DRR"]);
    fifteen(&["solve", "867254301", "--method", "rows"]).says(0, &["Row 1:", "stages"]);
    fifteen(&["solve", "812043765"]).says(1, &["Unsolvable", "Certificate", "--goal spiral"]);
    fifteen(&["solve", "1 2 3/4 0 5", "--method", "rings"]).says(2, &["square"]);
}

#[test]
fn a_hopeless_search_stops_and_names_its_limit() {
    let bfs = |limit| fifteen(&["solve", "fe169b4c0a73d852", "--method=bfs", limit]);
    bfs("--max-nodes=500").says(3, &["is solvable", "raise --max-nodes"]);
    bfs("--max-memory=1").says(3, &["raise --max-memory", "--method rows"]);
}

#[test]
fn no_refusal_advises_a_method_that_would_refuse_too() {
    let board = fifteen(&["scramble", "150x300", "--seed", "1"]).out;
    let solve = |method| piped(&["solve", method, "--max-nodes=2"], &board);
    solve("--method=rows").says(2, &["too large"]);
    for run in [solve("--method=astar"), solve("--method=rings")] {
        let said = run.out + &run.err;
        assert!(run.status > 1 && !said.contains("method"), "{said}");
    }
}

#[test]
fn the_json_shows_the_shape_that_was_read() {
    let read = fifteen(&["solve", "3x2:1,2,3,4,0,5", "--json"]);
    assert_eq!([&read.object()["rows"], &read.object()["cols"]], [2, 3]);
    read.says(0, &["2 rows of 3"]);
}

#[test]
fn an_easy_or_unsolvable_board_builds_no_large_tables() {
    let cache = tempfile::tempdir().unwrap();
    let easy = fifteen(&["scramble", "5x5", "--seed=1", "--walk=30"]).out;
    for (board, tables, status) in [("123456789abcdfe0", "large", 1), (easy.trim(), "auto", 0)] {
        let mut solve = command(&["solve", board, "--tables", tables]);
        let output = solve.env("FIFTEEN_CACHE_DIR", cache.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
    }
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);
}

#[test]
fn verify_judges_moves_and_explains_near_misses() {
    let verify = |args: &[&str]| fifteen(&[&["verify", THREE_AWAY, "--moves"], args].concat());
    let keys = |moves| {
        let run = verify(&[moves, "--json"]);
        json!([run.status, run.object()["legal"], run.object()["solved"], run.object()["length"]])
    };
    assert_eq!(keys("4 7 8"), json!([0, true, true, 3]));
    assert_eq!(keys("DR"), json!([1, true, false, 2]));
    assert_eq!(keys("4 1 7"), json!([1, false, false, 3]));
    verify(&["4 1 7"]).says(1, &["move 2 is illegal: tile 1", "After 1 move"]);
    verify(&["UL2"]).says(1, &["--letters tile"]);
    verify(&["DR2", "--letters", "tile"]).says(1, &["--letters blank"]);
    verify(&["UL2", "--letters", "tile"]).says(0, &["Solved"]);
    verify(&["4 8"]).says(1, &["--metric multi"]);
    verify(&["4 8", "--metric", "multi"]).says(0, &["2 legal moves"]);
    verify(&["sideways"]).says(2, &["in the moves"]);
    fifteen(&["verify", "102345678", "--moves", "L"]).says(1, &["--goal first"]);

    let solution = fifteen(&["solve", THREE_AWAY, "--json"]).out;
    piped(&["verify", THREE_AWAY, "--moves-file", "-"], solution).says(0, &["Solved"]);
}

#[test]
fn reduce_gives_moves_that_reach_its_goal_within_its_bound() {
    let puzzle = fifteen(&["reduce", "--points", "1,1 3,2 2,4", "--json"]).object();
    let start = board(&puzzle.to_string());
    assert_eq!(after(&start, &puzzle["tiles_moved"]).tiles(), numbers(&puzzle["goal"]));
    assert_eq!(puzzle["steiner_length"], 5);
    assert!(numbers(&puzzle["tiles_moved"]).len() as u64 <= puzzle["bound"].as_u64().unwrap());
    fifteen(&["reduce", "--points", "1,1 3,1"]).says(0, &["O---+---O", "No solution fits"]);
    fifteen(&["reduce", "--points", "1,1 3,2 2,4", "--scale", "5"]).says(0, &["too small"]);
}

#[test]
fn reduce_to_the_ordered_board_has_the_same_keys() {
    let reduce = |more: &[&str]| fifteen(&[&["reduce", "--points", "2,3 3,1"], more].concat());
    let (plain, puzzle) = (reduce(&["--json"]).object(), reduce(&["--json", "--ordered"]).object());
    assert!(plain.as_object().unwrap().keys().eq(puzzle.as_object().unwrap().keys()));
    let end = after(&board(&puzzle.to_string()), &puzzle["tiles_moved"]);
    assert_eq!(end, Board::ordered(end.size()));
    assert_eq!(end.tiles(), numbers(&puzzle["goal"]));
    assert_eq!(puzzle["steiner_length"], 3);
    assert!(numbers(&puzzle["tiles_moved"]).len() as u64 <= puzzle["bound"].as_u64().unwrap());
    reduce(&["--ordered"]).says(0, &["Lead: 4 units", "wiring of length 3", "No solution fits"]);
    reduce(&["--ordered", "--scale", "5"]).says(0, &["too small"]);
}

#[test]
fn reduce_turns_a_formula_into_pins() {
    let cnf = |text: &str, more: &[&str]| piped(&[&["reduce", "--cnf", "-"], more].concat(), text);
    let yes = cnf("\u{feff}c notes\r\np cnf 2 2\r\n1 2 0\r\n-1 0\r\n", &["--json"]).object();
    let (pins, links) = (yes["pins"].as_array().unwrap(), yes["links"].as_array().unwrap());
    assert!(yes["satisfiable"] == true && yes["limit"] == links.len());
    let ends: Vec<_> = links.iter().flat_map(|link| link.as_array().unwrap()).collect();
    assert!(pins.iter().all(|pin| ends.contains(&pin)));
    for link in links {
        let (a, b) = (numbers(&link[0]), numbers(&link[1]));
        assert_eq!(a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]), 1);
    }
    let no = cnf("p cnf 1 2\n1 0 -1 0\n", &["--json"]).object();
    assert!(no["satisfiable"] == false && no["links"].is_null());

    cnf("p cnf 2 2\n1 2 0\n-1 0\n", &[]).says(0, &["x1 false, x2 true"]);
    cnf("p cnf 1 2\n1 0 -1 0\n", &[]).says(0, &["unsatisfiable"]);
    cnf("p cnf 5000 20000\n", &[]).says(2, &["20 variables", "99 literals"]);
    cnf("", &["--ordered"]).says(2, &["cannot be used with"]);
}

#[test]
fn scramble_deals_boards_at_an_exact_distance() {
    for (size, goal, distance) in
        [("2x3", "first", 21), ("3x3", "last", 0), ("3x4", "spiral", 17), ("4x4", "last", 40)]
    {
        let far = format!("--distance={distance}");
        let dealt = fifteen(&["scramble", size, "--seed=3", "--count=3", "--goal", goal, &far]);
        let solved = piped(&["solve", "--batch", "--json", "--goal", goal], dealt.out);
        assert_eq!(solved.values("length"), [distance; 3], "{size}");
    }
    let pinned =
        ["3x3", "4x4"].map(|size| fifteen(&["scramble", size, "--seed=1", "--distance=12"]).out);
    assert_eq!(pinned, ["6 4 0/1 3 2/7 5 8\n", "2 3 4 8/1 0 5 6/9 10 7 12/13 14 11 15\n"]);
    fifteen(&["scramble", "3x3", "--seed=1", "--distance=32"]).says(2, &["the most is 31"]);
    fifteen(&["scramble", "1x12", "--seed=1", "--distance=12"]).says(3, &["gave up"]);
}

#[test]
fn verify_can_require_a_shortest_solution() {
    let verify = |moves: &str, more: &[&str]| {
        fifteen(&[&["verify", "1 2 3/0 5 6/4 7 8", "--shortest", "--moves", moves], more].concat())
    };
    verify("DRR", &[]).says(0, &["Shortest:"]);
    verify("UDDRR", &[]).says(1, &["Solved:", "Not shortest: 3 moves will do"]);
    let longer = verify("UDDRR", &["--json"]).object();
    assert!(longer["solved"] == true && longer["shortest"] == false && longer["fewest"] == 3);
    verify("DR", &["--json"]).says(1, &["\"shortest\":false"]);
    verify("DRR", &["--metric=multi"]).says(2, &["single slides"]);
}

#[test]
fn a_weight_gives_a_solution_within_its_guarantee() {
    let boards = fifteen(&["scramble", "3x3", "--seed=4", "--count=40"]).out;
    let mut longer = 0;
    for (weight, heuristic) in [("1.25", "manhattan"), ("2", "conflict"), ("5", "manhattan")] {
        let options = ["--method=astar", "--weight", weight, "--heuristic", heuristic];
        let answers = piped(&[&["solve", "--batch", "--json"], &options[..]].concat(), &boards);
        for (line, answer) in boards.lines().zip(answers.objects()) {
            let [length, at_least, weight] =
                ["length", "at_least", "weight"].map(|key| answer[key].as_f64().unwrap());
            let fewest = EIGHT[&board(line)] as f64;
            assert!(at_least <= fewest && length <= weight * at_least, "{line}: {answer}");
            assert_eq!(answer["optimal"], length == at_least);
            longer += usize::from(length > fewest);
        }
    }
    assert!(longer > 20);
    // With so little memory, some of these need a heavier weight, and some cannot be answered.
    let boards = fifteen(&["scramble", "4x4", "--seed=4", "--count=30"]).out;
    let cramped = ["solve", "--batch", "--json", "--method=astar", "--weight=2", "--max-memory=1"];
    let answers = piped(&cramped, boards).objects();
    let mut most_nodes = None;
    for answer in answers {
        if let Some(length) = answer["length"].as_u64() {
            assert!(length <= 2 * answer["at_least"].as_u64().unwrap());
            most_nodes = most_nodes.max(answer["nodes"].as_u64());
        } else {
            assert!(answer["reason"].as_str().unwrap().contains("out of memory"));
        }
    }
    assert!(most_nodes > Some(5000));
    let weighted =
        |more: &[&str]| fifteen(&[&["solve", "867254301", "--method=astar"], more].concat());
    weighted(&["--weight=3"]).says(0, &["at most 3 times the fewest"]);
    weighted(&["--weight=1"]).says(0, &["31 moves, the fewest possible"]);
    weighted(&["--weight=9", "--max-nodes=20"]).says(3, &["ran out of nodes"]);
    let stopped = weighted(&["--weight=9", "--max-nodes=20", "--json"]).object();
    assert!(stopped["at_least"].as_u64() <= Some(31));
    for weight in ["0.5", "NaN", "inf", "two"] {
        weighted(&["--weight", weight]).says(2, &["--weight"]);
    }
    fifteen(&["solve", "867254301", "--weight=2"]).says(2, &["needs --method astar"]);
}
