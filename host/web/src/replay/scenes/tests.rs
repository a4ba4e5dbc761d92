use touchline_match::scene::Ink;

use super::*;

fn recorder_of<'a>(scenes: impl IntoIterator<Item = &'a Scene>) -> SceneRecorder {
    let area = Area::Field { length: 100.0, width: 60.0 };
    let mut recorder = SceneRecorder::new(Backdrop { area, shapes: Vec::new() });
    scenes.into_iter().for_each(|scene| recorder.add(scene.clone()));
    recorder
}

fn json(recorder: SceneRecorder) -> Vec<String> {
    recorder.changes.iter().map(|change| serde_json::to_string(change).unwrap()).collect()
}

fn scenes() -> [Scene; 7] {
    let (ball, word) = (|x| Shape::piece([x, 2.0], 1.0, "o", Ink::Ball), Shape::text([0.0, 0.0], "hi", Ink::Red));
    let rope = |x| Shape::line([0.0, 0.0], [x, 3.0], Ink::White);
    let caption = Caption { ink: Ink::Left, text: "ahead".into() };
    [
        Scene { shapes: vec![ball(0.0)], captions: Vec::new() },
        Scene { shapes: vec![ball(0.001), ball(f32::NAN)], captions: Vec::new() },
        Scene { shapes: vec![ball(1.2345), word.clone()], captions: vec![caption.clone()] },
        Scene { shapes: vec![word], captions: vec![caption] },
        Scene::default(),
        Scene { shapes: vec![rope(1.0)], captions: Vec::new() },
        Scene { shapes: vec![rope(-2.5)], captions: Vec::new() },
    ]
}

#[test]
fn only_what_can_be_seen_to_change_is_sent() {
    let word = r#"{"kind":"text","at":[0.0,0.0],"text":"hi","ink":"red"}"#;
    let expected = [
        r#"{"count":1,"set":[[0,{"kind":"piece","at":[0.0,2.0],"radius":1.0,"label":"o","ink":"ball"}]]}"#,
        "{}",
        &format!(
            r#"{{"count":2,"set":[[1,{word}]],"moved":[[0,1.23,2]],"captions":[{{"ink":"left","text":"ahead"}}]}}"#
        ),
        &format!(r#"{{"count":1,"set":[[0,{word}]]}}"#),
        r#"{"count":0,"captions":[]}"#,
        r#"{"count":1,"set":[[0,{"kind":"line","at":[0.0,0.0],"to":[1.0,3.0],"ink":"white"}]]}"#,
        r#"{"moved":[[0,0,0,-2.5,3]]}"#,
    ];
    assert_eq!(json(recorder_of(&scenes())), expected);
}

#[test]
fn halving_comes_to_the_same_as_recording_every_second_scene() {
    let scenes = Vec::from_iter(scenes().into_iter().cycle().take(16));
    let mut halved = recorder_of(&scenes);
    halved.halve();
    assert_eq!(json(halved), json(recorder_of(scenes.iter().step_by(2))));
}
