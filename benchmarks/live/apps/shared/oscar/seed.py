import wsgi  # isort: skip
from decimal import Decimal

from django.apps import apps
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from oscar.apps.basket.models import Basket
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.checkout.calculators import OrderTotalCalculator
from oscar.apps.order.utils import OrderCreator
from oscar.apps.partner.strategy import Default
from oscar.apps.shipping.methods import Free

call_command("migrate", verbosity=0)


def make(model, **fields):
    return apps.get_model(model).objects.create(**fields)


demo = User.objects.create_user("demo", "demo@example.org", "demo1234")
country = make(
    "address.Country",
    iso_3166_1_a2="GB",
    printable_name="United Kingdom",
    name="United Kingdom",
    is_shipping_country=True,
)
make(
    "address.UserAddress",
    user=demo,
    first_name="Dana",
    last_name="Demo",
    line1="1 High Street",
    line4="London",
    postcode="N1 9GU",
    country=country,
)
kind, partner = make("catalogue.ProductClass", name="Book"), make("partner.Partner", name="Warehouse")
for shelf in ["Fiction > Crime", "Fiction > Fantasy", "Non-fiction > Travel", "Non-fiction > Cookery"]:
    category = create_from_breadcrumbs(shelf)
    for i in range(1, 7):
        book = make(
            "catalogue.Product", product_class=kind, title=f"{category.name} volume {i}", description="A good read."
        )
        book.categories.add(category)
        make(
            "partner.StockRecord",
            product=book,
            partner=partner,
            partner_sku=str(book.pk),
            price=Decimal(5 + i),
            num_in_stock=50,
        )
        make(
            "reviews.ProductReview",
            product=book,
            score=1 + i % 5,
            title="My view",
            body="Read it twice.",
            name="Sam",
            email="sam@example.org",
            status=1,
        )
make("wishlists.WishList", owner=demo, name="Birthday").add(book)
make("communication.Notification", recipient=demo, subject="Welcome", body="Thanks for joining.")
make("communication.Email", user=demo, email=demo.email, subject="Your order", body_text="It is on its way.")
basket, free = Basket.objects.create(owner=demo), Free()
basket.strategy = Default()
basket.add_product(book)
charge = free.calculate(basket)
OrderCreator().place_order(basket, OrderTotalCalculator().calculate(basket, charge), free, charge, user=demo)
basket.submit()
call_command("rebuild_index", interactive=False, verbosity=0)
