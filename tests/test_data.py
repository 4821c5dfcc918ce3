import functools
import http.server
import json
import shutil
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift.detectors import SkysiftError
from skysift.detectors.data.dataset import numeric_rows
from skysift.detectors.data.formats import read_dataset

BOX = [[20, 10, 60, 40]]


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            cv2.imwrite(name, np.zeros((100, 200, 3), np.uint8))
        else:
            Path(name).write_text(text)


def coco(*annotations, name="a.jpg"):
    notes = [{"image_id": 7, "category_id": 5, "bbox": [20, 10, 40, 30], **note} for note in annotations]
    return json.dumps(
        {"images": [{"id": 7, "file_name": name}], "categories": [{"id": 5, "name": "car"}], "annotations": notes}
    )


LAYOUTS = {
    "VisDrone DET": {"d/images/a.JPG": None, "d/annotations/a.txt": "20,10,40,30,1,4,0,0,\n5,5,9,9,0,11,0,0\n"},
    "VisDrone's splits": {"d/DET-train/images/a.jpg": None, "d/DET-train/annotations/a.txt": "20,10,40,30,1,4,0,0"},
    "VisDrone VID": {"d/sequences/s/0000001.jpg": None, "d/annotations/s.txt": "1,3,20,10,40,30,1,4,0,0\n"},
    "YOLO": {
        "d/data.yaml": "path: /another/machine\ntrain: images/train\nnames: {0: boat, 1: car}",
        "d/images/train/a.png": None,
        "d/labels/train/a.txt": "1 0.2 0.25 0.2 0.3\n",
    },
    "Roboflow polygons": {
        "d/data.yaml": "train: ../train/images\nnames: [car]",
        "d/train/images/a.jpg": None,
        "d/train/labels/a.txt": "0 0.1 0.1 0.3 0.1 0.3 0.4\n",
    },
    "COCO": {
        "d/train2017/a.jpg": None,
        "d/annotations/instances_train2017.json": coco({}),
        "d/annotations/val.json": "{}",
    },
    "TinyPerson": {
        "d/train/labeled_images/a.jpg": None,
        "d/annotations/tiny_set_train.json": coco(
            {}, {"ignore": True}, {"uncertain": 1}, {"iscrowd": 1.0}, name="labeled_images/a.jpg"
        ),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_box(layout):
    write(LAYOUTS[layout])
    dataset = read_dataset("d", "train")
    (sample,) = dataset.samples
    np.testing.assert_allclose(sample.xyxy, BOX)
    assert dataset.names[sample.class_id[0]] == "car"
    assert sample.path.is_file()
    assert (len(sample.ignored), len(sample.optional)) == ((2, 1) if layout == "TinyPerson" else (0, 0))


@given(
    st.lists(st.lists(st.integers(-9999, 9999).map(lambda n: n / 8), min_size=2, max_size=9), max_size=4),
    st.sampled_from([(",", "."), (", ", "."), (" ", "."), ("\t", "."), (";", "."), (";", ","), ("\t", ",")]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n"]),
    st.sampled_from(["", "\ufeff"]),
)
def test_rows_read_the_same_however_they_were_saved(tmp_path_factory, rows, marks, ending, start):
    path = tmp_path_factory.getbasetemp() / "rows.txt"
    lines = [marks[0].join(str(value).replace(".", marks[1]) for value in row) for row in rows]
    path.write_bytes((start + ending.join(lines)).encode())
    assert [values for _, values in numeric_rows(path)] == rows


@pytest.mark.parametrize(
    ("layout", "row", "cause"),
    [
        ("VisDrone DET", "20,10,40", "expected 8 values"),
        ("VisDrone DET", "20,10,forty,30,1,4,0,0", "expected numbers"),
        ("VisDrone DET", "#N/A,10,40,30,1,4,0,0", "expected numbers"),
        ("VisDrone DET", "20,10,nan,30,1,4,0,0", "expected numbers"),
        ("VisDrone DET", "20,10,40,30,1,12,0,0", "category 12"),
        ("YOLO", "2 0.2 0.25 0.2 0.3", "class 2"),
        ("YOLO", "1 20 10 40 30", "fractions"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(layout, row, cause):
    write(LAYOUTS[layout])
    next(Path("d").rglob("a.txt")).write_text(f"\n{row}\n")
    with pytest.raises(SkysiftError, match=f"a.txt line 2: .*{cause}"):
        read_dataset("d", "train")


def test_visdrone_is_downloaded_once_with_its_raw_annotations(monkeypatch, tmp_path):
    name = "VisDrone2019-DET-train"
    write({f"site/{name}/images/a.jpg": None, f"site/{name}/annotations/a.txt": "20,10,40,30,0,0,0,0"})
    shutil.make_archive(f"site/{name}", "zip", "site", name)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        monkeypatch.setenv("SKYSIFT_VISDRONE_URL", f"http://127.0.0.1:{site.server_port}")
        read_dataset("visdrone", "train")
        with pytest.raises(SkysiftError, match="cannot download VisDrone2019-DET-val"):
            read_dataset("visdrone", "val")
        site.shutdown()
    assert read_dataset("visdrone", "train").samples[0].ignored.tolist() == BOX
