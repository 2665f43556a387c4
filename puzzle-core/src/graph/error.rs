/// The most vertices allowed: the cells of a 6x6 board.
pub const MAX_VERTICES: usize = 36;
/// The most blanks allowed.
pub const MAX_BLANKS: usize = 3;

/// Why a graph, an arrangement or a move was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// There are fewer than 3 vertices, or more than [`MAX_VERTICES`].
    #[error("a graph needs from 3 to {MAX_VERTICES} vertices, not {0}")]
    VertexCount(usize),
    /// The two ends are the same, or one is not a vertex.
    #[error("{0}-{1} does not join two vertices of the graph")]
    NotAnEdge(usize, usize),
    /// The graph is in more than one piece.
    #[error("the graph is in more than one piece")]
    Disconnected,
    /// There is no blank, no pebble, or more than [`MAX_BLANKS`] blanks.
    #[error("there must be a pebble and from 1 to {MAX_BLANKS} blanks, not {0}")]
    BlankCount(usize),
    /// The list does not have one entry for each vertex, the right blanks, and each pebble once.
    #[error("that is not an arrangement of this puzzle's pebbles and blanks")]
    NotAnArrangement,
    /// The first vertex is not blank, or is not joined to the second.
    #[error("no blank can step from vertex {0} to vertex {1}")]
    NotAMove(usize, usize),
}
