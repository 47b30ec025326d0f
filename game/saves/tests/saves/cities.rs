//! Cities: saved as they change, carried between devices, and damaged.

use super::*;
use sim::{
    city::{Building, sample::small_map},
    level::TowerKind,
};

fn founded(store: Rc<Memory>) -> Saves {
    let mut saves = Saves::open(store);
    saves.found_city(&small_map());
    saves
}

fn put(saves: &mut Saves, lot: usize, residents: u32) {
    saves.change_city(|city| city.receive(Building::straight(TowerKind::Homes, 8, residents)));
    saves.change_city(|city| city.place(lot)).unwrap().unwrap();
}

fn populations(saves: &Saves) -> Vec<u32> {
    let mut all = Vec::from_iter(saves.cities().iter().map(|(_, city)| city.population()));
    all.sort_unstable();
    all
}

fn carry(from: &mut Saves, to: &mut Saves) {
    let export = exported(from);
    to.import(export.as_bytes()).unwrap();
    assert_eq!(to.import(export.as_bytes()).unwrap().levels, 0, "a second import changes nothing");
}

#[test]
fn a_city_is_as_it_was_left_and_its_last_move_can_still_be_undone() {
    let store = Rc::new(Memory::default());
    let saves = &mut founded(store.clone());
    put(saves, 0, 200);
    put(saves, 1, 300);
    let mut later = Saves::open(store);
    later.open_city(later.cities()[0].0);
    assert_eq!(later.city(), saves.city());
    later.change_city(|city| city.undo());
    assert_eq!(populations(&later), [200]);
}

#[test]
fn a_city_that_is_further_on_takes_the_place_of_its_past_and_two_that_parted_both_stay() {
    let (phone, desk) = (&mut founded(Rc::default()), &mut founded(Rc::default()));
    put(phone, 0, 100);
    let old = exported(phone);
    carry(phone, desk);
    assert_eq!(desk.city(), phone.city());
    put(desk, 1, 200);
    carry(desk, phone);
    phone.import(old.as_bytes()).unwrap();
    assert_eq!(populations(phone), [300]);

    put(phone, 7, 1);
    put(desk, 7, 2);
    carry(phone, desk);
    carry(desk, phone);
    assert_eq!([populations(phone), populations(desk)], [[301, 302]; 2]);
    assert_eq!([&phone, &desk].map(|it| it.city().unwrap().population()), [301, 302]);
    put(phone, 8, 10);
    carry(phone, desk);
    assert_eq!(populations(desk), [302, 311]);
}

#[test]
fn two_windows_take_turns_in_one_city() {
    let store = Rc::new(Memory::default());
    let (first, second) = (&mut founded(store.clone()), &mut founded(store.clone()));
    put(first, 0, 100);
    put(second, 1, 20);
    put(first, 7, 3);
    assert_eq!(populations(&Saves::open(store)), [123]);
}

#[test]
fn what_a_city_has_opened_outlasts_it() {
    let saves = &mut founded(Rc::default());
    put(saves, 0, 9000);
    saves.found_city(&small_map());
    assert_eq!(populations(saves), [0, 9000]);
    while let Some(&(key, _)) = saves.cities().first() {
        saves.delete_city(key);
    }
    assert_eq!((saves.city(), saves.has_finished(&small_map())), (None, true));
    assert_eq!(saves.milestones_reached(), 10);
}

#[test]
fn a_cut_or_damaged_city_is_recovered_as_far_as_it_can_be_read() {
    let whole = Rc::new(Memory::default());
    let saves = &mut founded(whole.clone());
    put(saves, 0, 123);
    put(saves, 1, 200);
    let cut: fn(&str) -> String = |text| text[..text.len() / 2].into();
    let spoilt: fn(&str) -> String = |text| text.replace("\"residents\": 123", "\"residents\": -1");
    for (damage, copies, loss, left) in [
        (cut, 1, Loss::Nothing, vec![323]),
        (spoilt, 2, Loss::Part, vec![200]),
        (cut, 2, Loss::All, vec![]),
    ] {
        let store = Rc::new(Memory::copy_of(&*whole).unwrap());
        let names =
            store.names().unwrap().into_iter().rev().filter(|name| name.starts_with("city-"));
        for name in names.take(copies) {
            let text = String::from_utf8(store.read(&name).unwrap().unwrap()).unwrap();
            store.write(&name, damage(&text).as_bytes()).unwrap();
        }
        let saves = &mut Saves::open(store.clone());
        assert_eq!(populations(saves), left);
        let [Notice::Recovered { set_aside, loss: told }] = &notices(saves)[..] else { panic!() };
        assert_eq!((*told, store.read(set_aside).unwrap().is_some()), (loss, true));
    }
}
