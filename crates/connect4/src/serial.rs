//! The value types under `serde`. As in all of Pions's JSON, columns, rows and players count from
//! 1, and what is read is validated.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::MAX_SIDE;
use crate::{Cell, Column, Level, Outcome, Player, Position, Rules, Score, Status};

type Reading<T> = Result<T, Box<dyn std::error::Error>>;

/// Writes a `$type` as its `$form`, and reads it back through a check.
macro_rules! by_way_of {
    ($type:ty, $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Reading<Self> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

/// The place from 0 of a column or a row that has this `number`.
fn index(number: usize) -> Reading<usize> {
    let index = number.checked_sub(1).filter(|&index| index < MAX_SIDE);
    Ok(index.ok_or("columns and rows run from 1 to 26")?)
}

by_way_of!(Column, usize, |column| column.number(), |number| {
    index(number).map(Column::from_index)
});

by_way_of!(Player, usize, |player| player.number(), |number| {
    match number {
        1 => Ok(Player::One),
        2 => Ok(Player::Two),
        _ => Err("a player is 1 or 2".into()),
    }
});

by_way_of!(Score, i32, |score| score.value(), |value| {
    let largest = Rules::new(MAX_SIDE, MAX_SIDE, Rules::MIN_CONNECT)?;
    Ok(Score::new(largest, value).ok_or("no board has this score")?)
});

#[derive(Serialize, Deserialize)]
struct CellForm {
    column: Column,
    row: usize,
}

by_way_of!(
    Cell,
    CellForm,
    |&Cell { column, row }| CellForm {
        column,
        row: row + 1
    },
    |CellForm { column, row }| index(row).map(|row| Cell { column, row })
);

#[derive(Serialize, Deserialize)]
struct RulesForm {
    width: usize,
    height: usize,
    connect: usize,
}

by_way_of!(
    Rules,
    RulesForm,
    |rules| RulesForm {
        width: rules.width(),
        height: rules.height(),
        connect: rules.connect(),
    },
    |form| Ok(Rules::new(form.width, form.height, form.connect)?)
);

#[derive(Serialize, Deserialize)]
struct PositionForm {
    rules: Rules,
    /// The discs that no move accounts for.
    #[serde(default)]
    grid: Option<String>,
    moves: Vec<Column>,
}

by_way_of!(
    Position,
    PositionForm,
    |position| PositionForm {
        rules: position.rules(),
        grid: position.is_from_grid().then(|| position.start().grid()),
        moves: position.moves().to_vec(),
    },
    |PositionForm { rules, grid, moves }| {
        let mut position = match grid {
            Some(grid) => Position::parse_grid(&grid, rules.connect())?,
            None => Position::new(rules),
        };
        if position.rules() != rules {
            return Err("the grid is not of the size that the rules give".into());
        }
        for column in moves {
            position.play(column)?;
        }
        Ok(position)
    }
);

/// Writes a fieldless enum as one word for each variant.
macro_rules! in_words {
    ($type:ident { $($variant:ident = $word:literal),+ }) => {
        by_way_of!(
            $type,
            String,
            |value| match value { $($type::$variant => $word.into()),+ },
            |word| match word.as_str() {
                $($word => Ok($type::$variant),)+
                _ => Err(format!("{word:?} is not one of {:?}", [$($word),+]).into()),
            }
        );
    };
}

in_words!(Outcome { Win = "win", Draw = "draw", Loss = "loss" });
in_words!(Level {
    Beginner = "beginner", Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert"
});

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StatusForm {
    Ongoing,
    Won(Player),
    Draw,
}

by_way_of!(
    Status,
    StatusForm,
    |status| match *status {
        Status::Ongoing => StatusForm::Ongoing,
        Status::Won(player) => StatusForm::Won(player),
        Status::Draw => StatusForm::Draw,
    },
    |form| Ok(match form {
        StatusForm::Ongoing => Status::Ongoing,
        StatusForm::Won(player) => Status::Won(player),
        StatusForm::Draw => Status::Draw,
    })
);

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, from_value, json, to_value};

    use super::*;

    fn is_written<T>(value: T, form: Value)
    where
        T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(to_value(&value).unwrap(), form);
        assert_eq!(from_value::<T>(form).unwrap(), value);
    }

    #[test]
    fn values_count_from_one_and_come_back() {
        let rules = json!({"width": 7, "height": 6, "connect": 4});
        let position = Position::parse(Rules::default(), "445").unwrap();
        is_written(
            position.last_cell().unwrap(),
            json!({"column": 5, "row": 1}),
        );
        is_written(Status::Won(Player::Two), json!({"won": 2}));
        is_written(Score(-18), json!(-18));
        is_written((Outcome::Loss, Level::Hard), json!(["loss", "hard"]));

        let mut from_grid = Position::parse_grid(&position.grid(), 4).unwrap();
        from_grid.play(Column::from_index(0)).unwrap();
        is_written(
            from_grid,
            json!({"rules": rules, "grid": position.grid(), "moves": [1]}),
        );
        is_written(
            position,
            json!({"rules": rules, "grid": null, "moves": [4, 4, 5]}),
        );
    }

    #[test]
    fn what_is_read_is_validated() {
        let rules = json!({"width": 4, "height": 2, "connect": 4});
        assert!(from_value::<Position>(json!({"rules": rules, "moves": [1, 1, 1]})).is_err());
        assert!(from_value::<Rules>(json!({"width": 27, "height": 2, "connect": 4})).is_err());
        assert!(from_value::<Cell>(json!({"column": 1, "row": 0})).is_err());
        assert!(from_value::<Column>(json!(27)).is_err());
        assert!(from_value::<Score>(json!(i32::MIN)).is_err());
    }
}
