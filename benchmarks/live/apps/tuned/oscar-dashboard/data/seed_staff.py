import staff_wsgi  # isort: skip
from datetime import timedelta

from django.utils.timezone import now
from seed import *

User.objects.update(is_staff=True, is_superuser=True, first_name="Dana", last_name="Demo")
books = list(type(book).objects.all())
for i, name in enumerate(
    ["Alice", "Bruno", "Chen", "Divya", "Emma", "Farid", "Greta", "Hugo", "Ines", "Jon", "Kira", "Luis"]
):
    buyer = User.objects.create_user(name.lower(), name.lower() + "@example.org", first_name=name, last_name="Reader")
    basket = Basket.objects.create(owner=buyer)
    basket.strategy = Default()
    basket.add_product(books[i], 1 + i % 3)
    address = make(
        "order.ShippingAddress",
        first_name=name,
        last_name="Reader",
        line1=f"{i + 2} Mill Lane",
        line4="Leeds",
        postcode="LS1 4AP",
        country=country,
    )
    order = OrderCreator().place_order(
        basket, OrderTotalCalculator().calculate(basket, charge), free, charge, user=buyer, shipping_address=address
    )
    make("order.OrderNote", order=order, user=demo, message="Wrap as a gift.")
    basket.submit()
partner.users.add(buyer)
make("customer.ProductAlert", product=book, user=demo, email=demo.email)
make("partner.StockAlert", stockrecord=book.stockrecords.get(), threshold=60)
covers = make("catalogue.AttributeOptionGroup", name="Cover")
for cover in ("Hardback", "Paperback"):
    make("catalogue.AttributeOption", group=covers, option=cover)
make("catalogue.Option", name="Gift message", code="gift")
make(
    "communication.CommunicationEventType",
    code="ORDER_PLACED",
    name="Order placed",
    email_subject_template="Your order",
    email_body_template="Thank you.",
)
make("flatpages.FlatPage", url="/about/", title="About us", content="A small bookshop.").sites.add(1)
make("shipping.WeightBand", method=make("shipping.WeightBased", name="Parcel post"), upper_limit=2, charge=4)
shelf = make("offer.Range", name="Summer reads", is_public=True)
for pick in books[:5]:
    shelf.add_product(pick)
dates = dict(start_datetime=now(), end_datetime=now() + timedelta(3650))
for name, kind in (("Summer sale", "Site"), ("Welcome gift", "Voucher")):
    offer = make(
        "offer.ConditionalOffer",
        name=name,
        offer_type=kind,
        condition=make("offer.Condition", range=shelf, type="Count", value=2),
        benefit=make("offer.Benefit", range=shelf, type="Percentage", value=10),
    )
make("voucher.Voucher", name="Welcome", code="WELCOME", **dates).offers.add(offer)
make(
    "voucher.Voucher",
    name="Fair 1",
    code="FAIR1",
    voucher_set=make("voucher.VoucherSet", name="Book fair", count=1, description="Handed out at the fair.", **dates),
    **dates,
).offers.add(offer)
call_command("rebuild_index", interactive=False, verbosity=0)
