.PHONY: picture

picture:
	@sh .make/setup build test
	@$(MAKE) --no-print-directory -j$(JOBS) build/daro
	@sh .make/picture >build/screen.svg
	@mv build/screen.svg assets/screen.svg
