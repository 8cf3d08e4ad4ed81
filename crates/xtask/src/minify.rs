//! Drops the comments and indentation of scripts and styles, which are most of what a full
//! minifier would save after gzip. It looks only at the start of a line, and so needs no parser.

pub fn minify(mut source: &str) -> String {
    let mut kept = String::new();
    loop {
        source = source.trim_start();
        let is_block_comment = source.starts_with("/*");
        let end = if is_block_comment { "*/" } else { "\n" };
        let (piece, rest) = source.split_once(end).unwrap_or((source, ""));
        if piece.is_empty() {
            return kept;
        }
        if !is_block_comment && !piece.starts_with("//") {
            kept.extend([piece, "\n"]);
        }
        source = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn only_comments_that_start_a_line_are_dropped() {
        let source = "// a\n/**\n * b\n */\nf(\n\n  /** c */ (x),\n  \"http://d/*\",\n)";
        assert_eq!(minify(source), "f(\n(x),\n\"http://d/*\",\n)\n");
    }
}
