import os
from datetime import UTC, datetime
from pathlib import Path

import wsgi  # isort: skip
from cps import config, constants, db, ub
from sqlalchemy import Float, create_engine
from sqlalchemy.orm import Session

TITLES = ["Latarnia", "Przypływ", "Stary port", "Mgła", "Wyspa", "Sztorm", "Kotwica", "Bursztyn", "Wydmy", "Rejs"]

Path("library").mkdir()
engine = create_engine("sqlite:///library/metadata.db").execution_options(schema_translate_map={"calibre": None})
db.Books.__table__.c.series_index.type = Float()  # As in a library that Calibre made.
db.Base.metadata.create_all(engine)
authors = [db.Authors(name, name) for name in ("Anna Nowak", "Jan Kowalski", "Ewa Wójcik")]
tags = [db.Tags(name) for name in ("Powieść", "Podróże")]
series, publisher = db.Series("Morze", "Morze"), db.Publishers("Bałtyk", "Bałtyk")
language, rating, now = db.Languages("pol"), db.Ratings(10), datetime.now(UTC)
with Session(engine) as session:
    session.add(db.Library_Id(uuid="benchmark"))
    for number, title in enumerate(TITLES, 1):
        author = authors[number % 3]
        book = db.Books(title, title, author.sort, now, now, str(number), now, str(number), None, [], [])
        session.add(book)
        book.uuid, book.authors, book.tags, book.series = f"book-{number}", [author], [tags[number % 2]], [series]
        book.publishers, book.languages, book.ratings = [publisher], [language], [rating]
        book.comments, book.data = [db.Comments("Dobra książka.", number)], [db.Data(number, "TXT", 20, "tekst")]
        Path("library", str(number)).mkdir()
        Path("library", str(number), "tekst.txt").write_text("Dawno temu, nad morzem.")
    session.commit()

admin = ub.session.query(ub.User).filter_by(name="admin").one()
admin.locale, admin.sidebar_view = "pl", constants.ADMIN_USER_SIDEBAR
shelf = ub.Shelf(name="Na wakacje", user_id=admin.id)
shelf.books = [ub.BookShelf(book_id=number, order=number) for number in (1, 2)]
ub.session.add(shelf)
ub.session.commit()
config.config_calibre_dir, config.config_calibre_uuid, config.config_default_locale = "library", "benchmark", "pl"
config.config_ratelimiter = False
config.save()
os._exit(0)  # Its background threads never end.
