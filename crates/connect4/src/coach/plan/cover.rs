//! The search for the fewest marks that reach a goal and stop every line of the opponent.

use super::goal::Goal;
use super::ground::{Ground, Mark};
use crate::Cell;
use crate::lookahead::Effort;

/// The ways to stop one line.
type Remedies = Vec<Vec<Mark>>;

/// A depth-first search that always turns to the line with the fewest remedies left.
pub(super) struct Cover<'a, 'e> {
    effort: &'a mut Effort<'e>,
    ground: &'a Ground<'a>,
    goal: &'a Goal,
    marks: Vec<Mark>,
    /// For each cell, the mark that uses it.
    owners: Vec<Option<Mark>>,
    best: Option<Vec<Mark>>,
}

impl<'a, 'e> Cover<'a, 'e> {
    /// A search that starts from the marks of `goal`, if they can stand.
    pub fn new(ground: &'a Ground, goal: &'a Goal, effort: &'a mut Effort<'e>) -> Option<Self> {
        let mut cover = Self {
            effort,
            ground,
            goal,
            marks: Vec::new(),
            owners: vec![None; ground.position.rules().cells()],
            best: None,
        };
        (cover.add(&goal.marks) && !goal.may_run_out(ground, &cover.marks)).then_some(cover)
    }

    /// The lines that the goal leaves to stop, each with the remedies that suit the goal.
    pub fn open_lines(&mut self) -> Option<Vec<Remedies>> {
        let (ground, goal) = (self.ground, self.goal);
        let lines = ground.theirs.iter().filter(|line| !goal.comes_before(line));
        lines
            .map(|line| {
                self.effort.spend()?;
                let mut remedies = ground.remedies(line);
                remedies.retain(|remedy| self.with(remedy, |_| ()).is_some());
                Some(remedies)
            })
            .collect()
    }

    /// The fewest marks that stop all of `lines`, among those found in so many `tries`.
    pub fn search(mut self, lines: &[Remedies], mut tries: usize) -> Option<Vec<Mark>> {
        self.extend(&lines.iter().collect::<Vec<_>>(), &mut tries);
        self.best
    }

    fn extend(&mut self, lines: &[&Remedies], tries: &mut usize) {
        // Each line that is looked at costs one unit of effort.
        if lines.iter().any(|_| self.effort.spend().is_none()) {
            *tries = 0;
        }
        let is_placed = |mark: &Mark| self.owners[self.index(mark.cells()[1])] == Some(*mark);
        let is_stopped = |line: &Remedies| line.iter().any(|remedy| remedy.iter().all(is_placed));
        let open: Vec<_> = lines.iter().copied().filter(|it| !is_stopped(it)).collect();
        let least = self.marks.len() + usize::from(!open.is_empty());
        if self.best.as_ref().is_some_and(|best| best.len() <= least) {
            return;
        }
        let fits = |remedy: &&Vec<Mark>| remedy.iter().all(|&mark| self.fits(mark));
        let Some(hardest) = (open.iter()).min_by_key(|line| line.iter().filter(fits).count())
        else {
            self.best = Some(self.marks.clone());
            return;
        };
        for remedy in hardest.iter() {
            if *tries > 0 {
                self.with(remedy, |cover| {
                    *tries -= 1;
                    cover.extend(&open, tries);
                });
            }
        }
    }

    /// Does `work` with `remedy` added, if it can be, and then takes it back.
    fn with(&mut self, remedy: &[Mark], work: impl FnOnce(&mut Self)) -> Option<()> {
        let before = self.marks.len();
        let is_claim = |mark: &Mark| matches!(mark, Mark::Claim(_));
        let is_sound = self.add(remedy)
            && !(self.marks[before..].iter().any(is_claim)
                && self.goal.may_run_out(self.ground, &self.marks));
        let done = is_sound.then(|| work(self));
        while self.marks.len() > before {
            let mark = self.marks.pop()?;
            self.set_owner(mark, None);
        }
        done
    }

    /// Adds the marks that are new, up to the first that does not fit.
    fn add(&mut self, marks: &[Mark]) -> bool {
        marks.iter().all(|&mark| {
            let fits = self.fits(mark);
            if fits && !self.marks.contains(&mark) {
                self.marks.push(mark);
                self.set_owner(mark, Some(mark));
            }
            fits
        })
    }

    fn fits(&self, mark: Mark) -> bool {
        let is_free = |&cell: &Cell| self.owners[self.index(cell)].is_none_or(|it| it == mark);
        mark.cells().iter().all(is_free)
    }

    fn set_owner(&mut self, mark: Mark, owner: Option<Mark>) {
        for cell in mark.cells() {
            let index = self.index(cell);
            self.owners[index] = owner;
        }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.column.index() * self.ground.position.rules().height() + cell.row
    }
}
