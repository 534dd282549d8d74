//! Auto sees what anyone sees. Each law is a family of scenes, of which 19 in 20 must come out right.

use std::f64::consts::TAU;

use spectral_playground::{Clustering, Graph, Options, Points, cluster, standardize};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::scenes::{Scene, on_axis, polar};
use crate::{agreement, options};

const SCENES: u64 = 20;

/// The seeds and cluster sizes of the scenes that are `wrong`.
fn failures(
    draw: impl Fn(&mut Scene),
    run: impl Fn(&Scene) -> Clustering,
    wrong: impl Fn(&Scene, &Clustering) -> bool,
) -> Vec<(u64, Vec<u32>)> {
    let fails = |seed| {
        let mut scene = Scene::new(seed);
        draw(&mut scene);
        let result = run(&scene);
        wrong(&scene, &result).then_some((seed, result.sizes))
    };
    (0..SCENES).filter_map(fails).collect()
}

fn auto(points: &Points) -> Clustering {
    cluster(points, &Options::default()).unwrap()
}

/// Right on defaults, and also when the number of groups is given.
#[track_caller]
fn assert_found(least_agreement: f64, draw: impl Fn(&mut Scene)) {
    let wrong = |scene: &Scene, result: &Clustering| {
        let labels = &result.labels[..scene.truth.len()];
        result.k != scene.groups || agreement(labels, &scene.truth) < least_agreement
    };
    let open = failures(&draw, |scene| auto(&scene.points()), wrong);
    assert!(open.len() <= 1, "k open: {open:?}");
    let told = |scene: &Scene| cluster(&scene.points(), &options(scene.groups, Graph::Auto));
    let given = failures(&draw, |scene| told(scene).unwrap(), wrong);
    assert!(given.len() <= 1, "k given: {given:?}");
}

#[test]
fn one_click_of_the_brush_is_a_group_and_cuts_up_no_other() {
    assert_found(1.0, |scene| {
        let radius = scene.between(0.33..0.46);
        scene.arc(radius, 0.0..1.0);
        scene.click([-0.36 * radius, 0.3 * radius]);
        scene.click([0.36 * radius, 0.3 * radius]);
        scene.arc(0.55 * radius, 0.6..0.9);
    });
    assert_found(1.0, |scene| {
        let (radius, turns) = (scene.between(0.18..0.45), scene.between(0.9..1.3));
        scene.arc(radius, 0.0..turns);
        scene.click([0.0, 0.0]);
    });
}

#[test]
fn five_points_beyond_a_wide_gap_are_a_group() {
    assert_found(1.0, |scene| {
        let (dims, large, small) = (scene.count(2..12), scene.count(40..1000), scene.count(5..10));
        let (distance, spread) = (scene.between(25.0..80.0), scene.between(0.2..1.0));
        scene.blob(large, &vec![0.0; dims], 1.0);
        scene.blob(small, &on_axis(dims, 0, distance), spread);
    });
}

#[test]
fn a_small_far_group_leaves_touching_ones_apart() {
    assert_found(0.9, |scene| {
        let (size, apart, far) =
            (scene.count(100..400), scene.between(5.5..8.0), scene.between(15.0..40.0));
        scene.blob(size, &[0.0, 0.0], 1.0);
        scene.blob(size, &[apart, 0.0], 1.0);
        scene.blob(5, &[3.0, far], 0.5);
    });
}

#[test]
fn one_or_two_far_points_are_strays() {
    assert_found(0.97, |scene| {
        let (size, apart, far) =
            (scene.count(30..400), scene.between(7.0..14.0), scene.between(10.0..60.0));
        scene.blob(size, &[0.0, 0.0], 1.0);
        scene.blob(size, &[apart, 0.0], 1.0);
        for stray in 0..scene.count(1..4).min(2) {
            scene.stray(&[apart / 2.0, far + 0.3 * stray as f64]);
        }
    });
}

#[test]
fn the_nearest_pieces_share_a_cluster_but_a_tiny_one_takes_none() {
    for graph in [Graph::Auto, Graph::rbf(0.5), Graph::knn(4), Graph::epsilon(2.0)] {
        let draw = |scene: &mut Scene| {
            let (size, near, far) =
                (scene.count(60..200), scene.between(13.0..25.0), scene.between(80.0..300.0));
            let x = |number: f64| if number < size as f64 { 0.0 } else { near };
            scene.group(2 * size, |scene, number| vec![x(number) + scene.normal(), scene.normal()]);
            scene.blob(size * 9 / 10, &[far, 0.0], 1.0);
            (0..5).for_each(|stray| scene.stray(&[0.1 * f64::from(stray), 1000.0]));
        };
        let run = |scene: &Scene| cluster(&scene.points(), &options(2, graph)).unwrap();
        let failed = failures(draw, run, |scene, result| !result.labels.starts_with(&scene.truth));
        assert!(failed.is_empty(), "{graph:?}: {failed:?}");
    }
}

#[test]
fn the_graph_of_separate_strokes_has_one_piece_for_each() {
    let draw = |scene: &mut Scene| {
        let (length, apart) = (scene.between(0.3..0.9), scene.between(0.075..0.11));
        for row in 0..scene.count(3..7) {
            scene.stroke(length, |along| [along, apart * row as f64]);
        }
    };
    let is_in_fragments = |_: &Scene, result: &Clustering| result.eigenvalues[result.k] < 1e-12;
    let failed = failures(draw, |scene| auto(&scene.points()), is_in_fragments);
    assert!(failed.len() <= 1, "{failed:?}");
}

#[test]
fn strands_three_spacings_apart_are_not_cut_across() {
    assert_found(1.0, |scene| {
        let (count, apart) = (scene.count(10..40), scene.between(3.0..5.0));
        let shake = scene.between(-0.06..0.12).max(0.0);
        for row in 0..scene.count(2..5) {
            scene.dots(count, shake, |along| [along, apart * row as f64]);
        }
    });
    // Rows at exactly equal heights, as a rating would be, but not spaced as chance would have it.
    assert_found(1.0, |scene| {
        let (count, apart) = (scene.count(25..60), scene.between(6.0..12.0));
        for row in 0..scene.count(3..6) {
            scene.group(count, |scene, at| vec![at + 0.25 * scene.normal(), apart * row as f64]);
        }
    });
    assert_found(1.0, |scene| {
        let (inner, apart) = (scene.between(2.0..6.0), scene.between(3.0..4.5));
        for radius in [inner, inner + apart] {
            scene
                .dots((TAU * radius).round() as usize, 0.08, |along| polar(radius, along / radius));
        }
    });
    assert_found(1.0, |scene| {
        let (length, apart) = (scene.between(0.25..0.9), scene.between(0.11..0.2));
        for row in 0..scene.count(2..5) {
            scene.stroke(length, |along| [along, apart * row as f64]);
        }
    });
}

#[test]
fn many_small_groups_are_all_found() {
    assert_found(1.0, |scene| {
        let (groups, size, apart) =
            (scene.count(11..101), scene.count(6..25), scene.between(12.0..20.0));
        for group in 0..groups {
            scene.blob(size, &[group % 8, group / 8].map(|at| apart * at as f64), 1.0);
        }
    });
}

#[test]
fn groups_are_found_at_several_scales_at_once() {
    assert_found(0.97, |scene| {
        let fine = scene.between(0.03..0.15);
        for (center, spread) in
            [([0.0, 0.0], fine), ([8.0 * fine, 0.0], fine), ([10.0, 0.0], 1.0), ([10.0, 22.0], 2.5)]
        {
            let size = scene.count(50..300);
            scene.blob(size, &center, spread);
        }
    });
}

#[test]
fn a_narrow_gap_along_a_long_border_parts_a_disc_from_its_ring() {
    assert_found(0.98, |scene| {
        let (inner, gap, width) =
            (scene.between(6.0..12.0), scene.between(2.2..3.5), scene.between(4.0..7.0));
        // One point to a unit of area.
        for [from, to] in [[0.0, inner], [inner + gap, inner + gap + width]] {
            let squares = from * from..to * to;
            scene.group((TAU / 2.0 * (squares.end - squares.start)) as usize, |scene, _| {
                polar(scene.between(squares.clone()).sqrt(), scene.between(0.0..TAU)).into()
            });
        }
    });
}

#[test]
fn a_stray_between_two_of_many_like_groups_does_not_join_them() {
    assert_found(0.95, |scene| {
        let (groups, size, apart) =
            (scene.count(6..20), scene.count(18..40), scene.between(8.0..10.0));
        for group in 0..groups {
            scene.blob(size, &[group % 4, group / 4].map(|at| apart * at as f64), 1.0);
        }
        scene.stray(&[apart / 2.0, 0.0]);
    });
}

#[test]
fn classes_that_overlap_in_a_table_are_still_divided() {
    let draw = |scene: &mut Scene| {
        let (dims, size) = (scene.count(4..20), scene.count(200..500));
        // Under three deviations apart there is no valley, but all the columns differ together.
        scene.blob(size, &vec![0.0; dims], 1.0);
        scene.blob(size / 2, &vec![2.9 / (dims as f64).sqrt(); dims], 1.0);
    };
    let wrong = |scene: &Scene, result: &Clustering| {
        result.k != 2 || agreement(&result.labels, &scene.truth) < 0.5
    };
    let failed = failures(draw, |scene| auto(&scene.points()), wrong);
    assert!(failed.len() <= 1, "{failed:?}");
}

#[test]
fn touching_groups_are_found_in_any_number_of_columns() {
    assert_found(0.9, |scene| {
        let (dims, size, groups) = (scene.count(5..60), scene.count(80..300), scene.count(2..6));
        (0..groups).for_each(|axis| scene.blob(size, &on_axis(dims, axis, 4.6), 1.0));
    });
}

#[test]
fn one_cloud_square_ring_or_stroke_is_one_group() {
    assert_found(1.0, |scene| {
        let (size, height) = (scene.count(20..2000), scene.between(0.2..1.0));
        scene.group(size, |scene, _| vec![scene.normal(), height * scene.normal()]);
    });
    assert_found(1.0, |scene| {
        let size = scene.count(20..2000);
        scene.group(size, |scene, _| vec![scene.between(0.0..1.0), scene.between(0.0..1.0)]);
    });
    assert_found(1.0, |scene| {
        let (size, width) = (scene.count(50..2000), scene.between(0.0..0.1));
        scene.group(size, |scene, _| {
            polar(1.0 + width * scene.normal(), scene.between(0.0..TAU)).into()
        });
    });
    assert_found(1.0, |scene| {
        let (length, height, waves) =
            (scene.between(0.2..1.4), scene.between(0.0..0.1), scene.between(3.0..12.0));
        scene.stroke(length, |along| [along, height * (waves * along).sin()]);
    });
}

#[test]
fn one_large_cloud_or_cube_in_three_columns_is_one_group() {
    assert_found(1.0, |scene| {
        let size = scene.count(1000..5000);
        match size % 2 {
            0 => scene.blob(size, &[0.0; 3], 1.0),
            _ => scene.group(size, |scene, _| [0.0; 3].map(|_| scene.between(0.0..1.0)).into()),
        }
    });
}

#[test]
fn one_gaussian_in_many_columns_is_one_group() {
    assert_found(1.0, |scene| {
        let (size, dims, decay) =
            (scene.count(50..1000), scene.count(3..200), scene.between(0.0..1.0));
        let spreads = || (1..=dims).map(|column| (column as f64).powf(-decay));
        scene.group(size, |scene, _| spreads().map(|spread| spread * scene.normal()).collect());
    });
}

#[test]
fn a_lattice_is_one_group_with_or_without_near_copies() {
    assert_found(1.0, |scene| {
        let dims = scene.count(1..4) as i32;
        let side = (scene.count(60..3000) as f64).powf(f64::from(dims).recip()).round();
        scene.group(side.powi(dims) as usize, |_, at| {
            (0..dims).map(|column| (at / side.powi(column)).floor() % side).collect()
        });
    });
    assert_found(1.0, |scene| {
        let size = 3 * scene.count(150..500);
        scene.group(size, |scene, at| {
            let site = (at / 3.0).floor();
            [site % 15.0, (site / 15.0).floor()].map(|at| at + 1e-6 * scene.normal()).into()
        });
    });
}

#[test]
fn constant_columns_change_nothing() {
    for seed in 0..SCENES {
        let mut scene = Scene::new(seed);
        scene.group(400, |scene, _| {
            let (along, across) = (scene.between(0.0..5.0), scene.between(0.0..1.0));
            vec![along + across, along - across]
        });
        let plain = scene.points();
        let padded: Vec<_> = plain.rows().map(|row| [row[0], 0.0, row[1], 3.0]).collect();
        assert_eq!(auto(&Points::from_rows(&padded).unwrap()).k, auto(&plain).k, "seed {seed}");
    }
}

#[test]
fn two_clusters_of_many_pieces_leave_touching_groups_together() {
    let mut scene = Scene::new(0);
    for piece in 0..25 {
        let x = 30.0 * f64::from(piece) + if piece < 12 { 0.0 } else { 100.0 };
        scene.blob(60, &[x, 0.0], 1.0);
        if piece % 20 == 0 {
            scene.blob(60, &[x, 5.0], 1.0);
        }
    }
    assert_eq!(auto(&scene.points()).k, 27);
    let halves = cluster(&scene.points(), &options(2, Graph::Auto)).unwrap();
    assert_eq!(halves.sizes, [13 * 60, 14 * 60]);
}

#[test]
fn repeated_rows_do_not_become_clusters() {
    assert_found(0.95, |scene| {
        let (groups, size) = (scene.count(2..6), scene.count(50..400));
        for group in 0..groups {
            // Any two groups differ in about half of their answers.
            let answer = |column: usize| (column >> group).is_multiple_of(2);
            let flipped =
                |scene: &mut Scene, column| answer(column) != (scene.between(0.0..1.0) < 0.05);
            scene.group(size, |scene, _| {
                (0..30).map(|column| f64::from(flipped(scene, column))).collect()
            });
        }
    });
}

#[test]
fn a_few_rows_between_groups_do_not_join_their_piles_of_copies() {
    let mut scene = Scene::new(0);
    for _ in 0..5 {
        let answers: Vec<bool> = (0..30).map(|_| scene.between(0.0..1.0) < 0.5).collect();
        scene.group(4000, |scene, _| {
            let flipped = answers.iter().map(|&yes| yes != (scene.between(0.0..1.0) < 0.05));
            flipped.map(f64::from).collect()
        });
    }
    let result = auto(&scene.points());
    assert!(agreement(&result.labels, &scene.truth) > 0.99, "{:?}", result.sizes);
}

#[test]
fn chance_and_rounding_are_not_groups() {
    let few = |scene: &mut Scene| {
        let size = scene.count(6..25);
        scene.group(size, |scene, _| vec![scene.between(0.0..1.0), scene.between(0.0..1.0)]);
    };
    let age_and_rating = |scene: &mut Scene| {
        let size = scene.count(40..2000);
        scene.group(size, |scene, _| {
            [18.0..80.0, 1.0..6.0].map(|range| scene.between(range).floor()).into()
        });
    };
    let ratings = |scene: &mut Scene| {
        let (size, dims) = (scene.count(50..1000), scene.count(1..8));
        scene.group(size, |scene, _| (0..dims).map(|_| scene.between(1.0..6.0).floor()).collect());
    };
    let height_and_rating = |scene: &mut Scene| {
        let size = scene.count(40..2000);
        scene.group(size, |scene, _| vec![scene.normal(), scene.between(1.0..6.0).floor()]);
    };
    for draw in [few, age_and_rating, height_and_rating, ratings] {
        let run = |scene: &Scene| auto(&standardize(&scene.points()));
        let failed = failures(draw, run, |_, result| result.suggested_k.is_some());
        assert!(failed.len() <= 2, "{failed:?}");
    }
}
