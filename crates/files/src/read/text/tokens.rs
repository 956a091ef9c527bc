//! The tokens that array literals have in common, from JSON to C.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    Comma,
    /// A word or a string before `:` or `=`.
    Name(&'a str),
    /// A string without its quotes.
    Text(&'a str),
    /// A number, a word or a symbol.
    Value(&'a str),
}

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// Counted from 1.
    pub line: usize,
    /// How many have been passed.
    pub semicolons: usize,
    /// Up to here, the rest of the line is known to close no quote of each kind.
    unquoted_until: [usize; 2],
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, semicolons: 0, unquoted_until: [0; 2] }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    fn skip_line(&mut self) {
        self.offset += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len());
    }

    fn skip_block_comment(&mut self) {
        let len =
            memchr::memmem::find(&self.rest()[2..], b"*/").map_or(self.rest().len(), |at| at + 4);
        self.line += memchr::memchr_iter(b'\n', &self.rest()[..len]).count();
        self.offset += len;
    }

    /// A `#` is a wall where a list goes on right after it, and otherwise begins a comment.
    fn is_hash_comment(&self) -> bool {
        !matches!(
            self.rest()[1..].iter().find(|&&byte| byte != b' '),
            Some(b',' | b']' | b'}' | b')')
        )
    }

    /// The string that begins here, if it closes on this line.
    fn string(&mut self, quote: u8) -> Option<&'a str> {
        let rest = self.rest();
        let kind = usize::from(quote == b'"');
        let mut at = 1;
        while self.offset >= self.unquoted_until[kind] {
            match rest.get(at) {
                Some(&byte) if byte == quote => {
                    let text = &self.text[self.offset + 1..self.offset + at];
                    self.offset += at + 1;
                    return Some(text);
                }
                Some(b'\\')
                    if rest.get(at + 1) == Some(&quote) || rest.get(at + 1) == Some(&b'\\') =>
                {
                    at += 2;
                }
                Some(b'\n' | b'\r') | None => self.unquoted_until[kind] = self.offset + at,
                _ => at += 1,
            }
        }
        None
    }

    fn word(&mut self) -> &'a str {
        let is_end = |byte: &u8| byte.is_ascii_whitespace() || b",;:=[]{}()\"'/".contains(byte);
        let len = 1 + self.rest()[1..].iter().position(is_end).unwrap_or(self.rest().len() - 1);
        self.offset += len;
        &self.text[self.offset - len..self.offset]
    }

    fn named_or(&mut self, text: &'a str, otherwise: Token<'a>) -> Token<'a> {
        let spaces = self.rest().iter().take_while(|&&byte| byte == b' ').count();
        let is_name = matches!(self.rest().get(spaces), Some(b':' | b'='));
        self.offset += spaces + usize::from(is_name);
        if is_name { Token::Name(text) } else { otherwise }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let single = match *self.rest() {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => Some(Token::Open),
                [b']' | b'}' | b')', ..] => Some(Token::Close),
                [b',', ..] => Some(Token::Comma),
                [b'\r', b'\n', ..] | [b' ' | b'\t' | b'\x0c' | b':' | b'=', ..] => None,
                [b';', ..] => {
                    self.semicolons += 1;
                    None
                }
                [b'\n' | b'\r', ..] => {
                    self.line += 1;
                    None
                }
                [b'/', b'*', ..] => {
                    self.skip_block_comment();
                    continue;
                }
                [first @ b'#', ..] | [first @ b'/', b'/', ..]
                    if first == b'/' || self.is_hash_comment() =>
                {
                    self.skip_line();
                    continue;
                }
                [quote @ (b'"' | b'\''), ..] => match self.string(quote) {
                    Some(text) => return Some(self.named_or(text, Token::Text(text))),
                    None => None,
                },
                _ => {
                    let word = self.word();
                    return Some(self.named_or(word, Token::Value(word)));
                }
            };
            self.offset += 1;
            if single.is_some() {
                return single;
            }
        }
    }
}
