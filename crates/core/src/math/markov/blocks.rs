//! Groups the states that lead to one another, by Tarjan's method.

const UNSEEN: usize = usize::MAX;
/// Marks a state whose block is complete. It is above every place on the stack, so it lowers none.
const PLACED: usize = usize::MAX - 1;

/// The states that can be reached, in blocks. A block leads only to itself and to earlier blocks.
pub(super) struct Blocks {
    pub order: Vec<usize>,
    /// Where each block ends in `order`.
    pub ends: Vec<usize>,
}

impl Blocks {
    pub(super) fn new<Targets: Iterator<Item = usize>>(
        count: usize,
        roots: impl IntoIterator<Item = usize>,
        targets: impl Fn(usize) -> Targets,
    ) -> Self {
        let mut blocks = Self { order: Vec::new(), ends: Vec::new() };
        // For each state, the lowest place on `open` that it is known to lead to.
        let mut lowest = vec![UNSEEN; count];
        let mut open = Vec::new();
        // The search's path: each state, its own place on `open`, and the targets still to try.
        let mut path = Vec::new();
        for root in roots {
            let mut entering = (lowest[root] == UNSEEN).then_some(root);
            loop {
                if let Some(state) = entering.take() {
                    lowest[state] = open.len();
                    path.push((state, open.len(), targets(state)));
                    open.push(state);
                }
                let Some(&mut (state, place, ref mut rest)) = path.last_mut() else { break };
                match rest.next() {
                    Some(to) if lowest[to] == UNSEEN => entering = Some(to),
                    Some(to) => lowest[state] = lowest[state].min(lowest[to]),
                    None => {
                        path.pop();
                        if lowest[state] == place {
                            open[place..].iter().for_each(|&member| lowest[member] = PLACED);
                            blocks.order.extend(open.drain(place..).rev());
                            blocks.ends.push(blocks.order.len());
                        } else if let Some(&(parent, ..)) = path.last() {
                            lowest[parent] = lowest[parent].min(lowest[state]);
                        }
                    }
                }
            }
        }
        blocks
    }

    /// Each block's places in `order`.
    pub(super) fn ranges(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| start..end)
    }
}
