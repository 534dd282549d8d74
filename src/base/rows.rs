//! Rows of differing lengths, stored end to end.

/// Compressed rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    /// Sorts `(row, item)` entries into `count` rows by counting. Items keep their order in a row.
    pub fn collect(count: usize, entries: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        entries.clone().for_each(|(row, _)| starts[row as usize + 2] += 1);
        (2..starts.len()).for_each(|row| starts[row] += starts[row - 1]);
        let mut items = vec![T::default(); starts[count + 1] as usize];
        entries.for_each(|(row, item)| {
            let next = &mut starts[row as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    /// No rows yet, and room for this many items.
    pub fn with_capacity(items: usize) -> Self {
        Self { starts: vec![0], items: Vec::with_capacity(items) }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.starts.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.items[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    /// The row of each item. One loop over these is quicker than a loop for each short row, whose end
    /// the processor cannot predict.
    pub fn owners(&self) -> Vec<u32> {
        let mut owners = vec![0; self.items.len() + 1];
        self.starts[1..].iter().for_each(|&start| owners[start as usize] += 1);
        owners.pop();
        let mut row = 0;
        for owner in &mut owners {
            row += *owner;
            *owner = row;
        }
        owners
    }

    /// Consecutive rows, end to end.
    pub fn span(&self, rows: std::ops::Range<usize>) -> &[T] {
        &self.items[self.starts[rows.start] as usize..self.starts[rows.end] as usize]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.items[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|row| self.row(row))
    }
}
