//! What the JSON of a level is likely to hold, with the likeliest last, where it is cheapest to
//! point at. Codes point into it, so it is frozen: never change a byte.

pub const DICTIONARY: &str = concat!(
    // Briefs and hints.
    "Build a bridge across the river. Take the tower as high as you can, and let go a little early. ",
    "Lay the road, then hang it from cables between the anchors. Stand steel props under the plinth. ",
    "Brace the middle joint with wooden triangles above and below. Raise a deep truss over each side. ",
    "My heavy buses cannot wait while the wind blows. The crane will drop only one of the floors. ",
    "At the rests, add guys where they have more to hold. We need ballast for this leaf, but not that ",
    "Crossing January February March April May June July August September October November December ",
    // Pictures.
    r#"antenna"balloon"belfry"bell"billboard"cable_pylon"cactus"chalet"church"clock_tower""#,
    r#"container_stack"containers"crates"dock_crane"fence"ferry"fish_stall"fountain"gantry_crane""#,
    r#"gatehouse"harbour_hut"lighthouse"mesa_rock"office_a"office_b"palm"pine_snow"rock"sailboat""#,
    r#"saloon"sign"silo"snowman"townhouse_a"townhouse_b"tree_pine"tree_poplar"tug"turbine_blades""#,
    r#"turbine_mast"warehouse"water_tower"windmill_sails"windmill_tower"bollard"buoy"bush"bench""#,
    // Other names.
    r#"captain"baker"driver"prospector"landlady"old_town"canyon"highlands"downtown"docklands""#,
    r#"yacht"clipper"liner"airship"scooter"truck"hauler"winch"latch"ballast"spring"guy""#,
    r#"nothing_above"nothing_below"{"parts":{"load":{"anchors":"#,
    // Machinery.
    r#""prebuilt":[[[0,0],[400,0],"reinforced_road"],[[400,0],[800,0],"road"],"#,
    r#"[[0,0],[200,250],"steel"],[[100,-200],[300,0],"ram",{"amount":25,"rests":0}]],"#,
    r#""stop":{"at":[6.0,0.0],"until":2},"step":3}],"schedule":[{"step":0,"act":"open"},"#,
    r#"{"step":1,"act":{"ship":{"kind":"freighter","at":[7.0,-4.0],"size":1.0}}},"#,
    r#"{"step":2,"act":"close"},{"step":3,"act":{"gale":{"speed":30.0,"seconds":8.0}},"floor":6},"#,
    r#"{"step":4,"act":{"quake":{"amplitude":0.1,"frequency":2.0,"seconds":6.0}},"optional":true}]"#,
    // A tower.
    r#""site":{"skyspan":[{"anchors":[[0,0],"water":null,"site":{"tower":{"base":[0.0,0.0],"#,
    r#""base_width":4.0,"softness":0.0,"floor_width":2.0,"floor_mass":800.0,"floors":12,"lives":3,"#,
    r#""star_residents":[0,0],"rope":5.0,"trolley":0.0,"wind":0.0,"gusts":0.0,"mast":9.0,"#,
    r#""offers":["wide","penthouse","damper","garden"],"extra_floors":4,"portal":true,"#,
    r#""floors_strike":true,"deliveries":true,"stage_floors":4,"rent":10,"residents_star":true}]},"#,
    // Sums that were never rounded.
    "0.30000000000000004,-0.7999999999999999,",
    // A crossing.
    r#""scenery":[{"picture":"tree_round","at":[-7.5,0.0],"scale":[0.9,0.9]},"#,
    r#"{"picture":"gull_body","at":[4.5,6.0],"scale":[0.8,0.8]},{"picture":"gull_wing","at":[-"#,
    r#"{"picture":"lamp","at":[-1.5,0.0],"scale":[1.0,1.0]}],"site":{"bridge":{"anchors":[[0,0],"#,
    r#"[1200,0],[0,-200],[1600,-300]],"prebuilt":[],"no_build":[{"min":[0.0,-4.0],"max":[8.0,-0.5]}],"#,
    r#""no_build":[],"budget":2000,"supplies":[{"material":"road","pieces":null},"#,
    r#"{"material":"reinforced_road","pieces":null},{"material":"wood","pieces":null},"#,
    r#"{"material":"steel","pieces":null},{"material":"cable","pieces":null}],"#,
    r#""traffic":[{"vehicle":"car","start":[-3.0,0.0],"flag":[15.0,0.0],"delay":0.0,"pace":1.0},"#,
    r#"{"vehicle":"bus","start":[-8.5,0.0],"flag":[22.5,0.0],"delay":0.0,"pace":1.0}]}},"#,
    r#""solution":"PLAYING1FIN","master":{"figure":1000,"proof":"PLAYING1FIN"},"#,
    r#""challenge":{"limit":{"without":"steel"},"price":1500,"proof":"PLAYING1FIN"}}"#,
    r#"{"id":"","name":"The ","brief":"The .","speaker":"mayor","hint":"The .","district":"harbour","#,
    r#""frame":{"min":[-6.0,-5.0],"max":[20.0,6.0]},"terrain":[{"outline":[[-200.0,0.0],[0.0,0.0],"#,
    r#"[0.0,-0.8],[-0.6,-1.4],[-0.4,-4.0],[1.2,-8.0],[1.2,-60.0],[-200.0,-60.0]]},"#,
    r#"{"outline":[[200.0,0.0],[12.0,0.0],[11.0,-60.0],[200.0,-60.0]]}],"water":-4.0,"#,
);
