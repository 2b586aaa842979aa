//! The primitives of the format: numbers, byte strings, text and lists.

use quod_kernel::Name;

/// What is wrong with some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(pub(super) &'static str);

pub(super) type Result<T> = std::result::Result<T, Malformed>;

#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    /// Unsigned LEB128.
    pub fn number(&mut self, mut value: u32) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    pub fn count(&mut self, count: usize) {
        self.number(u32::try_from(count).expect("nothing in one declaration numbers over four billion"));
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.raw(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Writer, &T)) {
        self.count(items.len());
        items.iter().for_each(|item| write(self, item));
    }
}

/// The bytes that are left. It allocates only for what it has read, whatever a count announces.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn raw(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(Malformed("an item runs past the end of what holds it"))
    }

    pub fn array<const LENGTH: usize>(&mut self) -> Result<[u8; LENGTH]> {
        let mut array = [0; LENGTH];
        array.copy_from_slice(self.raw(LENGTH)?);
        Ok(array)
    }

    pub fn number(&mut self) -> Result<u32> {
        let mut value = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let [byte] = self.array()?;
            value |= u64::from(byte & 0x7f) << shift;
            match byte {
                0 if shift > 0 => return Err(Malformed("a number is not in its shortest form")),
                0..0x80 => return value.try_into().map_err(|_| Malformed("a number is too large")),
                _ => {}
            }
        }
        Err(Malformed("a number is too large"))
    }

    pub fn flag(&mut self) -> Result<bool> {
        match self.number()? {
            0 => Ok(false),
            1 => Ok(true),
            _ => Err(Malformed("a flag is neither 0 nor 1")),
        }
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.raw(length as usize)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| Malformed("some text is not UTF-8"))
    }

    /// A name cannot pass for several lines of a report.
    pub fn name(&mut self) -> Result<Name> {
        let text = self.text()?;
        if text.is_empty() || text.contains(char::is_control) {
            return Err(Malformed("a name is empty or has a control character"));
        }
        Ok(text.into())
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(read(self)?);
        }
        Ok(items)
    }

    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(Malformed("bytes are left over")) }
    }
}
