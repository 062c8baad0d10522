//! A rectangle of small numbers: hands, turns or weights.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    pub(super) cells: Vec<u8>,
}

impl Grid {
    pub(super) fn new(width: usize, cells: Vec<u8>) -> Self {
        Self { width, cells }
    }

    pub(super) fn zeros(height: usize, width: usize) -> Self {
        Self::new(width, vec![0; height * width])
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.cells.chunks_exact(self.width)
    }

    /// A cell and its neighbours.
    pub(super) fn cross(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let column = cell % self.width;
        let sides = [(column > 0).then(|| cell - 1), (column + 1 < self.width).then(|| cell + 1)];
        let ends =
            [cell.checked_sub(self.width), Some(cell + self.width).filter(|&below| below < self.cells.len())];
        [Some(cell), sides[0], sides[1], ends[0], ends[1]].into_iter().flatten()
    }

    pub(super) fn transposed(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        for column in 0..self.width {
            cells.extend(self.rows().map(|row| row[column]));
        }
        Self::new(self.height(), cells)
    }

    pub(super) fn upside_down(&self) -> Self {
        Self::new(self.width, self.rows().rev().collect::<Vec<_>>().concat())
    }
}
