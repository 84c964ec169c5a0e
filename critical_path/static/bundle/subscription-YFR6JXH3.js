//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-D7YG44CL.js";import"./chunk-QDRYBZMU.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-YFR6JXH3.js.map
