use std::process::Command;

use crate::terminal::Terminal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

#[test]
fn keys_drive_the_player() {
    let mut watch = Terminal::run("watch 8 --paused");
    watch.wait_for("Backtracking 8×8 paused 5 steps/s").wait_for("a b c d e f g h");
    watch.wait_for("space pause").wait_for("q quit");
    assert!(watch.screen().alternate_screen());
    watch.press(RIGHT).press(RIGHT).wait_for("a7 and b7 are attacked, so place a queen on c7.");
    watch.wait_for("7 × × [♛]").wait_for("> place a queen");
    watch.press(LEFT).wait_for("Place a queen on a8.");
    watch.press("t").press(RIGHT).wait_for("a7 is attacked by the queen on a8, along file a.");
    watch.press("tn").wait_for("That is solution 1.").wait_for("Step 218");
    watch.wait_for("Solution 1 1 5 8 6 3 7 2 4");
    watch.press("nnp").wait_for("That is solution 2.");
    watch.press("e").wait_for("The search is over: 92 solutions.").wait_for("Tries 15,720");
    watch.press("+").wait_for("10 steps/s").press("--").wait_for("2 steps/s");
    watch.press("mm").wait_for("Forward checking 8×8").press("[").wait_for("empty 7×7 board");
    watch.press("f.").wait_for("Place a queen on a1.");
    watch.press("?").wait_for("over the current subtree").press("q").wait_for("by file");
    assert_eq!(watch.press("q").finish(), 0);
}

#[test]
fn plays_by_itself_and_holds_on_a_solution() {
    let mut watch = Terminal::run("watch 6 --speed 1000 --hold 600 --lang zh");
    watch.wait_for("这是第 1 个解。").press("h").wait_for("搜索结束：共 4 个解。");
    assert_eq!(watch.press("q").finish(), 0);
}

#[test]
fn attack_lines_read_without_colour_and_with_it() {
    let is_coloured = |watch: &Terminal| {
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut cells = cells.filter_map(|(row, column)| watch.screen().cell(row, column));
        cells.any(|cell| cell.bgcolor() != vt100::Color::Default)
    };
    for no_color in ["1", ""] {
        let mut watch = Terminal::run_with("watch 4 --paused --show-tries", no_color);
        watch.wait_for("paused").press(".....").wait_for("a2 is attacked by the queen on a4");
        watch.wait_for("4 ♛!").wait_for("3 │").wait_for("2 [×]");
        assert_eq!(is_coloured(&watch), no_color.is_empty());
    }
}

#[test]
fn survives_resizes_at_top_speed_and_restores_on_ctrl_c() {
    let mut watch = Terminal::run("watch 30 --method brute --speed max");
    watch.wait_for("top speed").wait_for("board in part");
    watch.resize(20, 8).wait_for("q quit");
    watch.resize(2, 2).wait_for("Br");
    watch.resize(150, 45).wait_for("ab ac ad");
    watch.press("n").wait_for("seeking").press(" ").wait_for("paused");
    assert_eq!(watch.press("\x03").finish(), 130);
}

#[test]
fn sigterm_restores_the_terminal() {
    let mut watch = Terminal::run("watch 8");
    watch.wait_for("playing");
    let kill = Command::new("sh").args(["-c", &format!("kill {}", watch.pid())]).status();
    assert!(kill.unwrap().success());
    assert_eq!(watch.finish(), 143);
}

#[test]
fn ctrl_c_leaves_no_progress_bar_behind() {
    let mut terminal = Terminal::run("count 20 --method brute");
    terminal.wait_for("left").press("\x03");
    assert_eq!(terminal.finish(), 130);
    assert_eq!(terminal.text().trim(), "Stopped: N = 20 has no count yet.");
}
