"""The faction war's page, the war-zone panel and Quick battle."""
