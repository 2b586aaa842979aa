Definition Big := Type.
Module Type Carrier. Parameter t : Big. End Carrier.
Module Type Chosen := Carrier with Definition t := Big. (* error *)
