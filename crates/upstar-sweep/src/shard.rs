//! One of several equal shares of a sweep.

use std::str::FromStr;

use upstar_calc::Error;

/// Share `I` of `N`. Shares count from 1, and 0 is another name for `N`, so job arrays may start at either.
#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// The whole sweep.
    pub const ALL: Shard = Shard { index: 1, count: 1 };

    pub(crate) fn has(self, chunk: usize) -> bool {
        (chunk + 1) % self.count == self.index % self.count
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        let read = || {
            let (index, count) = text.split_once('/')?;
            Some(Shard { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        read()
            .filter(|shard| shard.count > 0 && shard.index <= shard.count)
            .ok_or_else(|| Error::invalid("a shard is I/N with I from 1 to N, such as 2/8"))
    }
}
