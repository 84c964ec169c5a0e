"""Private: the puzzle lab, which reads files of boards, and measures and draws them."""
